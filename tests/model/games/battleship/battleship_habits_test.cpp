// How the top levels stand up to a rival who studies them, and what they learn of that rival.

#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/training/hardest_fleet.h"
#include "model/storage/past_games.h"
#include "tests/support/matches.h"

namespace battleship_habits_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

class BattleshipHabitsTest : public QObject
{
    Q_OBJECT

    const Setup m_setup = setupOf("battleship", {}, 1, "classic");
    const Rules m_rules = Rules::from(m_setup.rules);
    const QString m_placing = "place e5v,d4v,h10h,a8v,e10h";
    Random m_random{1};

    Layout fleetOf(const QString &placing) const { return *parsePlacing(placing, m_rules); }

    template <class NextFleet>
    double meanShots(const Shooter &shooter, int games, NextFleet nextFleet)
    {
        double shots = 0;
        for (int game = 0; game < games; ++game)
            shots +=
                double(huntDown(shooter, m_rules, nextFleet(), Random(m_random.next())).size());
        return shots / games;
    }

    Rival rivalWhoHides(const Prior &prior, int games)
    {
        Rival rival;
        while (std::ssize(rival.fleets) < games)
            rival.fleets.push_back(prior.draw(m_rules, m_random));
        return rival;
    }

    Prior priorAfter(const Rival &rival, const Layout &wrecks = {}) const
    {
        return HidingHabits(m_rules, rival.fleets).beliefGiven(wrecks).prior;
    }

    Prior alongTheCoast(bool isAlong) const
    {
        return {m_rules, [&](const Ship &ship) {
                    return (distancesToCoast(ship, m_rules).side == 0) == isAlong ? 1 : 1e-4;
                }};
    }

    /// `master` has the second seat, and the first always hides in the same way.
    Match playAgainstOneFleet(const Past &past)
    {
        Match match = matchAfter(m_setup, m_placing + u';');
        while (const auto seat = match.toMove()) {
            const Thinking thinking{.level = seat == 1 ? Level::Master : Level::Novice,
                                    .nodes = trialNodes,
                                    .seed = m_random.next(),
                                    .past = past};
            if (!match.play(match.view(Viewer::atSeat(*seat))->think(thinking).action))
                qFatal("an illegal action");
        }
        return match;
    }

private slots:
    void init() { m_random = Random(1); }

    void masterOpensInManyWays()
    {
        const Shooter master(m_rules, Level::Master);
        QSet<QString> firstShots;
        for (Seed seed = 0; seed < 100; ++seed)
            firstShots << cellName(master.aim({}, {.nodes = trialNodes, .seed = seed}).action);
        QCOMPARE_GT(firstShots.size(), 20);
    }

    void theFleetsThatBeatFixedOddsDoNotBeatMaster()
    {
        for (const QString &placing : {m_placing, QString("place c8h,d10h,h3v,h1h,f9h")}) {
            const auto same = [&] { return fleetOf(placing); };
            QCOMPARE_GT(meanShots(Shooter(m_rules, Belief()), 20, same), 56);
            QCOMPARE_LT(meanShots(Shooter(m_rules, Level::Master), 60, same), 52);
        }
    }

    void aRepeatedFleetIsSunkAtOnceByTheLevelsThatRemember()
    {
        const auto same = [this] { return fleetOf(m_placing); };
        for (const Level level : std::span(allLevels).subspan(indexOf(Level(7)))) {
            const double shots = meanShots(Shooter(m_rules, level, {{same(), same()}}), 10, same);
            QCOMPARE(shots < 30, level >= firstToRemember);
        }
    }

    void thePastReachesTheBotThroughItsView()
    {
        Past past;
        for (int game = 0; game < 2; ++game)
            remember(past, playAgainstOneFleet(past), 1);
        QCOMPARE_LE(
            viewJson(playAgainstOneFleet(past), Viewer::atSeat(1))["shots"].toArray().size(), 20);
    }

    void gamesThatShowedNoFleetOrHadAnotherSeaTeachNothing()
    {
        Past past;
        remember(past, matchAfter(m_setup, "resign;"), 1);
        remember(past,
                 matchAfter(setupOf("battleship"), "place a1h,a3h,e5h;place a1h,a3h,e5h;resign"),
                 1);
        for (const QString &actions : {m_placing + u';', m_placing + u';' + m_placing + ";a1"}) {
            const auto view = matchAfter(m_setup, actions).view(Viewer::atSeat(1));
            QCOMPARE(view->think({.nodes = trialNodes, .seed = 5, .past = past}).action,
                     view->think({.nodes = trialNodes, .seed = 5}).action);
        }
    }

    void shipsThatNeverTouchAreExpectedUntilTwoDo()
    {
        Prior apart;
        apart.contact = {0, 0};
        const Rival rival = rivalWhoHides(apart, 10);
        QCOMPARE_LT(priorAfter(rival).contact.side, 0.1);
        QCOMPARE_GT(priorAfter(rival, {{{0, 0}, 3}, {{0, 1}, 4}}).contact.side, 0.4);
    }

    void aHabitIsDroppedWhenItIsReversed()
    {
        const auto leanToCoast = [this](const Rival &rival) {
            const Prior prior = priorAfter(rival);
            return prior.weightOf({{3, 0}, 4}) / prior.weightOf({{3, 3}, 4});
        };
        Rival rival = rivalWhoHides(alongTheCoast(true), 10);
        QCOMPARE_GT(leanToCoast(rival), 8);
        rival.fleets.push_back(alongTheCoast(false).draw(m_rules, m_random));
        QCOMPARE_LT(leanToCoast(rival), 3);
    }

    void masterHidesWhereThisRivalLooksLast()
    {
        const Shooter rival(m_rules, Level(3));
        Rival seen;
        const auto hidden = [&] {
            return placeFleet(m_rules, {.seed = m_random.next()}, seen).action;
        };
        const double asStrangers = meanShots(rival, 200, hidden);
        while (seen.hunts.size() < 8)
            seen.hunts.push_back(huntDown(rival, m_rules, hidden(), Random(m_random.next())));
        QCOMPARE_GT(meanShots(rival, 200, hidden), asStrangers + 3);
    }

    void everyLevelHidesLegallyInATightSea()
    {
        for (const Touching touching : {Touching::Allowed, Touching::Never}) {
            const Rules rules{5, 5, QList<int>(touching == Touching::Never ? 3 : 5, 5), touching,
                              true};
            Rival seen;
            for (const Level level : allLevels) {
                const Layout fleet =
                    placeFleet(rules, {.level = level, .seed = m_random.next()}, seen).action;
                VERIFY_OK(checkLayout(fleet, rules));
                seen.hunts.push_back(huntDown(Shooter(rules, level, seen), rules, fleet, m_random));
                seen.fleets.push_back(fleet);
            }
        }
    }
};

QTEST_GUILESS_MAIN(BattleshipHabitsTest)

} // namespace battleship_habits_test

#include "battleship_habits_test.moc"
