#include "model/items/betelgeuse/models.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"

namespace betelgeuse_models_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

/// Two homes a turn apart on a map of four cells.
Setup neighbours(const QJsonObject &changes = {})
{
    const Setup setup = setupOf("betelgeuse", {{"width", 2},
                                               {"height", 2},
                                               {"stars", 2},
                                               {"layout", "fair"},
                                               {"startShips", 10},
                                               {"productionMin", 5},
                                               {"productionMax", 5}});
    return setupOf("betelgeuse", setup.rules.with(changes).toJson());
}

} // namespace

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

    void anOrderShowsItsArrivalGarrisonAndOdds()
    {
        Models models;
        models.present(frameOf(Match(neighbours())));
        models.pickStar(0);
        models.pickStar(1);
        QCOMPARE(models.outlookOf(*models.order()).text(),
                 "Lands at the end of turn 2 against a garrison of 10 (Bellatrix). Chance to "
                 "capture: 18.6%.");
        models.setOrderShips(99);
        QCOMPARE(models.order()->ships, 10);

        models.present(frameOf(Match(neighbours({{"productionCycle", 2}}))));
        QCOMPARE(models.outlookOf({0, 1, 10}).garrison.text(), "15");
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
        QVERIFY(!models.outlookOf({0, 1, 10}).chance);

        models.present(frameOf(matchAfter(setup, "1 2 1;end;end;end;end")));
        QCOMPARE(models.stars.at(1).garrison.text(), "~10");
        QCOMPARE(models.report.at(0).losses, "Attack lost 1 of 1, defence 0 of 10");
        QVERIFY(models.outlookOf({0, 1, 9}).chanceText().startsWith(u'~'));
    }

    void aFleetStaysSelectedWhileOthersPlay()
    {
        Models models;
        Match match = matchAfter(neighbours(), "1 2 1;1 2 2");
        models.present(frameOf(match, Viewer::spectator()));
        models.selectFleet(1);
        VERIFY_OK(match.play("cancel 1"));
        models.present(frameOf(match, Viewer::spectator()));
        QCOMPARE(models.selectedFleet(), 0);
    }
};

QTEST_GUILESS_MAIN(BetelgeuseModelsTest)

} // namespace betelgeuse_models_test

#include "betelgeuse_models_test.moc"
