#include "controllers/entrants/roster.h"
#include "tests/support/matches.h"

namespace roster_test {

using namespace tf;
using namespace tf::test;

class RosterTest : public QObject
{
    Q_OBJECT

private slots:
    void excelsPlainCsvKeepsItsAccents()
    {
        Warnings warnings;
        const auto roster =
            decodeRoster("name;player\r\nJos\xe9 \212imek;casual\r\nAl;novice\r\n", &warnings);
        VERIFY_OK(roster);
        QCOMPARE(roster->first().name, "José Šimek");
        VERIFY_CONTAINS(warnings.join(u' '), "Windows-1252");
    }
};

QTEST_GUILESS_MAIN(RosterTest)

} // namespace roster_test

#include "roster_test.moc"
