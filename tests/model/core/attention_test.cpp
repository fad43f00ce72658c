#include "model/core/attention.h"

#include <QTest>

namespace attention_test {

using namespace tf;

class AttentionTest : public QObject
{
    Q_OBJECT

private slots:
    void attentionComesRoundEvenly()
    {
        QString turns;
        for (int turn = 1; turn <= 8; ++turn)
            turns += comesRound(turn, 0.75) ? u'x' : u'.';
        QCOMPARE(turns, ".xxx.xxx");
    }
};

QTEST_GUILESS_MAIN(AttentionTest)

} // namespace attention_test

#include "attention_test.moc"
