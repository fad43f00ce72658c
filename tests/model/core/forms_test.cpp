#include "model/core/forms.h"

#include <QTest>

namespace forms_test {

using namespace tf;

namespace {

constexpr Forms<bool> isGood{true, 0.25, false};

} // namespace

class FormsTest : public QObject
{
    Q_OBJECT

private slots:
    void poorDaysComeAsOftenAsStated()
    {
        int poorDays = 0;
        for (Seed day = 0; day < 4000; ++day)
            poorDays += int(!isGood.on({.day = day}));
        QVERIFY(poorDays > 900 && poorDays < 1100);
    }

    void theDaySettlesTheFormAndElseTheSeed()
    {
        for (Seed day = 0; day < 20; ++day) {
            for (Seed seed = 0; seed < 20; ++seed)
                QCOMPARE(isGood.on({.seed = seed, .day = day}), isGood.on({.seed = day}));
        }
    }

    void attentionComesRoundEvenly()
    {
        QString turns;
        for (int turn = 1; turn <= 8; ++turn)
            turns += comesRound(turn, 0.75) ? u'x' : u'.';
        QCOMPARE(turns, ".xxx.xxx");
    }
};

QTEST_GUILESS_MAIN(FormsTest)

} // namespace forms_test

#include "forms_test.moc"
