#include "model/storage/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/matches.h"

#include <QDir>

namespace corpus_test {

using namespace tf;
using namespace tf::test;

class CorpusTest : public QObject
{
    Q_OBJECT

private slots:
    /// A seed that is refused would teach the fuzzer nothing.
    void everySeedIsUnderstood()
    {
        const QFileInfoList seeds = QDir(TEST_DATA "/fuzz").entryInfoList(QDir::Files);
        QVERIFY(!seeds.isEmpty());
        for (const QFileInfo &seed : seeds)
            QVERIFY2(fuzzParsers(*readFile(seed.filePath())), qPrintable(seed.fileName()));
    }
};

QTEST_GUILESS_MAIN(CorpusTest)

} // namespace corpus_test

#include "corpus_test.moc"
