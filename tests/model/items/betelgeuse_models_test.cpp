#include "model/items/betelgeuse/chronicle.h"
#include "model/match/perspective.h"
#include "tests/support/matches.h"
#include "tests/support/model_watcher.h"
#include "tests/support/neighbours.h"

#include <QSignalSpy>

namespace betelgeuse_models_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

/// The models with the history that a client would give them.
struct Watched : Models
{
    Watched() { setHistory(history); }

    void show(const Match &match, Viewer viewer)
    {
        Perspective perspective(viewer);
        history.setSeats(match.setup().seats);
        history.apply(perspective.follow(match).value_or(HistoryChange()));
        present(perspective.frameAt(match, perspective.stepCount()));
    }

    QStringList headlines() const
    {
        QStringList lines;
        for (const ReportRow &row : report.rows())
            lines << row.headline;
        return lines;
    }

    HistoryModel history;
};

} // namespace

class BetelgeuseModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void signalEveryChange()
    {
        Watched models;
        const std::array<ModelWatcher, 6> watchers{
            ModelWatcher(models.rallies), ModelWatcher(models.stars),
            ModelWatcher(models.fleets),  ModelWatcher(models.standings),
            ModelWatcher(models.report),  ModelWatcher(models.countdowns)};
        Random random(1);
        for (const char *preset : {"galaxy", "original"}) {
            for (Match match(setupOf("betelgeuse", {{"turnLimit", 30}}, 1, preset)); match.toMove();
                 playRandomly(match, random, 3)) {
                models.show(match, Viewer::atSeat(*match.toMove()));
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
        Watched models;
        const Setup setup = neighbours({{"fog", true}, {"defence", 0.95}});
        models.present(frameOf(matchAfter(setup, "end;2 1 3;end")));
        QCOMPARE(models.stars.at(1).text(),
                 "Star 2, Bellatrix: garrison perhaps 10, production ?; last news 2 turns ago");
        QCOMPARE(models.fleets.rowCount(), 0);
        QCOMPARE(models.standings.at(1).production.text(), "~5");

        models.show(matchAfter(setup, "1 2 1;end;end;end;end"), Viewer::atSeat(0));
        QCOMPARE(models.stars.at(1).garrison.text(), "~10");
        QCOMPARE(models.report.at(0).detail, "You lost 1, Bellatrix 0 of 10");
        QCOMPARE(models.stars.at(1).age, 1);
    }

    void aGuessIsReckonedFromTheCaptureThatWasAnnounced()
    {
        const Setup setup = neighbours({{"stars", 4},
                                        {"fog", true},
                                        {"startShips", 90},
                                        {"growth", 4},
                                        {"defence", 0},
                                        {"productionCycle", 3}});
        Match match = matchAfter(setup, "end;end;end;end;end;2 3 1;end;end;end");
        Watched models;
        models.show(match, Viewer::atSeat(0));
        const StarRow taken = models.stars.at(2);
        QCOMPARE(taken.garrison.text(), "2?");
        QCOMPARE(taken.grown.text(), "~0");
        QCOMPARE(models.stars.at(1).grown.text(), "~1");
        QVERIFY(taken.age <= 2 && !models.stars.at(3).age);

        for (int ends = 0; ends < 4; ++ends)
            VERIFY_OK(match.play("end"));
        models.show(match, Viewer::atSeat(0));
        QCOMPARE(models.stars.at(2).garrison.text(), "8?");
        QCOMPARE(models.stars.at(2).age, *taken.age + 2);
    }

    void fleetsAreSummedOnTheWayAndAtTheirGoal()
    {
        const Setup setup = setupOf("betelgeuse", {}, 3, "skirmish");
        Models models;
        models.present(frameOf(matchAfter(setup, "1 2 1;end;end;1 2 2;1 3 3;1 2 4")));
        QList<int> convoys;
        for (const FleetRow &row : models.fleets.rows())
            convoys << (row.leadsConvoy ? row.convoyShips : 0);
        QCOMPARE(convoys, QList({1, 0, 3, 6}));
        const int trip = models.believed().travelTime(0, 1);
        QVERIFY(models.stars.at(1).inbound
                == QList({Inbound{setup.seats[0], 7, trip, trip + 1, true}}));
        VERIFY_CONTAINS(models.stars.at(1).text(),
                        QString("Rigel attacks with 7 in %1 to %2 turns").arg(trip).arg(trip + 1));
    }

    void aStarTellsItsDefenceAndGrowthOnlyWhereTheyDiffer()
    {
        Models models;
        models.present(frameOf(Match(neighbours())));
        QCOMPARE(models.stars.at(0).text(), "Star 1, Rigel: garrison 10, production 5");
        const Setup setup =
            neighbours({{"defenceSpread", 0.1}, {"growth", 3}, {"productionCycle", 1}});
        models.present(frameOf(matchAfter(setup, "end end")));
        QCOMPARE(models.stars.at(0).text(),
                 "Star 1, Rigel: garrison 15, production 6; defence 60%; grown 1 of 3");
        for (const auto &[defence, walls] : {std::pair(0.5, Walls::Exposed),
                                             {0.51, Walls::None},
                                             {0.65, Walls::Walled},
                                             {0.7, Walls::Fortress}})
            QCOMPARE(wallsOf(defence, models.view().rules), walls);
    }

    void theReportTellsEachSeatAllThatItCanSee()
    {
        const Setup setup =
            neighbours({{"players", 4}, {"stars", 4}, {"fog", true}, {"defence", 0}});
        const Match match = matchAfter(setup, "end;2 1 3;end;end;resign;end;end;end");
        Watched models;
        models.show(match, Viewer::atSeat(0));
        QCOMPARE(models.headlines(),
                 QStringList({"You are out", "You lost star 1 to Bellatrix", "Mintaka is out"}));
        QVERIFY(models.report.at(1).isSetback);
        models.show(match, Viewer::atSeat(1));
        QCOMPARE(models.headlines()[1], "You took star 1");
        models.show(match, Viewer::atSeat(2));
        QCOMPARE(models.headlines(),
                 QStringList({"Rigel is out", "Bellatrix took star 1", "Mintaka is out"}));
        QCOMPARE(models.report.at(1).detail, "Fog hid the battle");
    }

    void theChronicleAccountsForEveryShip_data()
    {
        QTest::addColumn<int>("growth");
        QTest::newRow("steady") << 0;
        QTest::newRow("growing") << 3;
    }

    void theChronicleAccountsForEveryShip()
    {
        QFETCH(int, growth);
        // With no neutral star, each ship that is gone was destroyed by the other seat.
        Match match(neighbours({{"turnLimit", 30}, {"productionCycle", 2}, {"growth", growth}}));
        Random random(3);
        Watched models;
        models.show(match, Viewer::spectator());
        QVERIFY(!chronicleOf(models));
        playRandomly(match, random, 10'000);
        models.show(match, Viewer::spectator());
        const auto placings = chronicleOf(models)->placings;
        const int winner = *match.outcome()->winner();
        for (const int rank : {0, 1}) {
            const StandingRow &standing = models.standings.at(rank == 0 ? winner : 1 - winner);
            const int lost = placings[1 - rank].figures[2];
            QVERIFY(placings[rank].seat == standing.seat && lost > 0);
            QCOMPARE(10 + placings[rank].figures[1] - lost, standing.ships.value);
            QCOMPARE(placings[rank].byTurn.size(), models.turn());
            QCOMPARE(placings[rank].byTurn.first(), 5);
            QCOMPARE(placings[rank].byTurn.last(), standing.production.value);
        }
    }

    void theChronicleBeginsWithTheOwnersOfAStart()
    {
        const auto star = [](int x, QJsonValue owner, int production, int ships) {
            return QJsonObject{
                {"x", x}, {"y", 0}, {"owner", owner}, {"production", production}, {"ships", ships}};
        };
        Setup setup = setupOf("betelgeuse", {{"stars", 4}, {"turnLimit", 2}, {"productionMin", 1}});
        const QJsonArray stars{star(0, 1, 3, 9), star(7, 0, 4, 1), star(2, 0, 5, 90),
                               star(4, 1, 7, 0)};
        const auto start =
            Start::read(*setup.game, setup.rules, {{"view", QJsonObject{{"stars", stars}}}});
        VERIFY_OK(start);
        setup.start = *start;
        Watched models;
        models.show(matchAfter(setup, "3 4 90;end;end;end;end"), Viewer::spectator());
        const auto placings = chronicleOf(models)->placings;
        QCOMPARE(placings[0].byTurn.first(), 9);
        QCOMPARE(placings[0].byTurn.last(), 16);
        QCOMPARE(placings[1].byTurn.first(), 10);
    }

    void whoeverLastedLongerIsPlacedHigher()
    {
        Watched models;
        models.show(
            matchAfter(neighbours({{"players", 4}, {"stars", 4}}), "end;resign;end;resign;resign"),
            Viewer::spectator());
        QStringList places;
        const ResultSummary summary = chronicleOf(models).value();
        for (const auto &placing : summary.placings)
            places << QString::number(placing.place) + placing.seat.name;
        QCOMPARE(places, QStringList({"1Saiph", "2Rigel", "3Mintaka", "4Bellatrix"}));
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
