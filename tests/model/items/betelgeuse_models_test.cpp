#include "model/items/betelgeuse/models.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"
#include "tests/support/neighbours.h"

#include <QSignalSpy>

namespace betelgeuse_models_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

class BetelgeuseModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void signalEveryChange()
    {
        Models models;
        const std::array<ModelWatcher, 5> watchers{
            ModelWatcher(models.stars), ModelWatcher(models.fleets), ModelWatcher(models.standings),
            ModelWatcher(models.report), ModelWatcher(models.countdowns)};
        Random random(1);
        for (const char *preset : {"galaxy", "original"}) {
            for (Match match(setupOf("betelgeuse", {{"turnLimit", 30}}, 1, preset)); match.toMove();
                 playRandomly(match, random, 3)) {
                models.present(frameOf(match));
                QVERIFY(std::ranges::all_of(watchers, &ModelWatcher::isInStep));
            }
        }
    }

    void countDownToProduction()
    {
        Models models;
        models.present(frameOf(Match(neighbours({{"productionCycle", 2}}))));
        QCOMPARE(models.countdowns.at(0).text(), "Production in 2 turns");
    }

    void fogShowsOnlyWhatWasLearnt()
    {
        Models models;
        const Setup setup = neighbours({{"fog", true}, {"defence", 0.95}});
        models.present(frameOf(matchAfter(setup, "end;2 1 3;end")));
        QCOMPARE(models.stars.at(1).text(), "Star 2, Bellatrix: garrison ?, production ?");
        QCOMPARE(models.fleets.rowCount(), 0);
        QCOMPARE(models.standings.at(1).production.text(), "~5");

        models.present(frameOf(matchAfter(setup, "1 2 1;end;end;end;end")));
        QCOMPARE(models.stars.at(1).garrison.text(), "~10");
        QCOMPARE(models.report.at(0).losses, "Attack lost 1 of 1, defence 0 of 10");
    }

    void withdrawingAFleetRemovesItsRowAlone()
    {
        Models models;
        Match match = matchAfter(neighbours(), "1 2 1;1 2 2;1 2 3");
        models.present(frameOf(match));
        const QPersistentModelIndex third = models.fleets.index(2, FleetModel::Ships);
        const QSignalSpy removals(&models.fleets, &FleetModel::rowsRemoved);
        VERIFY_OK(match.play("cancel 2"));
        models.present(frameOf(match));
        QCOMPARE(removals.size(), 1);
        QCOMPARE(removals[0].mid(1, 2), QVariantList({1, 1}));
        QCOMPARE(third.row(), 1);
        QCOMPARE(third.data(), 3);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseModelsTest)

} // namespace betelgeuse_models_test

#include "betelgeuse_models_test.moc"
