#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/rules/star_map.h"
#include "tests/model/games/betelgeuse/typed_orders.h"
#include "tests/support/matches.h"

namespace betelgeuse_rules_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

/// Stars in a row, two cells and so one turn apart, each producing 7. The attacker wins every duel.
State rowOfStars(const QJsonObject &changes = {})
{
    const RuleSet rules = setupOf("betelgeuse", {{"startShips", 20}, {"defence", 0}, {"stars", 4}})
                              .rules.with(changes);
    State state = Betelgeuse::initialState(rules, 1);
    for (int star = 0; star < state.sky.starCount(); ++star) {
        state.sky.stars[star].place = {2 * star, 0};
        state.sky.stars[star].production = 7;
    }
    return state;
}

qint64 totalShips(const Sky &sky)
{
    qint64 ships = 0;
    for (const Star &star : sky.stars)
        ships += star.ships;
    for (const Fleet &fleet : sky.fleets)
        ships += fleet.ships;
    return ships;
}

/// How far a home is from every star, with that star's production.
QList<std::pair<int, int>> prospectsOf(const std::vector<Star> &stars, int home)
{
    QList<std::pair<int, int>> prospects;
    for (const Star &star : stars)
        prospects << std::pair(squaredDistance(stars[home].place, star.place), star.production);
    std::ranges::sort(prospects);
    return prospects;
}

} // namespace

class BetelgeuseRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void halvesOfTravelTimeRoundToEven()
    {
        const QList<int> turns{0, 0, 1, 2, 2, 2, 3, 4, 4, 4};
        for (int distance = 0; distance < turns.size(); ++distance)
            QCOMPARE(travelTime({}, {0, distance}), turns[distance]);
        QCOMPARE(travelTime({}, {1, 1}), 1);
        QCOMPARE(travelTime({}, {3, 4}), 2);
        QCOMPARE(travelTime({}, {63, 63}), 45);
    }

    void battlesAgreeWithTheOdds()
    {
        QCOMPARE(qRound(1000 * captureChance(10, 10, 0.6)), 186);
        QCOMPARE(qRound(1000 * captureChance(15, 10, 0.6)), 511);
        QCOMPARE(captureChance(1, 0, 0.95), 1);
        QVERIFY(std::abs(captureChance(20'000'000, 20'000'000, 0.5) - 0.5) < 1e-9);

        constexpr int battles = 20'000;
        for (const auto &[attackers, defenders] :
             {std::pair(1, 1), {10, 10}, {15, 10}, {40, 21}, {300, 210}}) {
            for (const auto resolve : {fight, fightQuickly}) {
                int captures = 0;
                for (int nth = 0; nth < battles; ++nth) {
                    Random duels = Dice(1).roll("battle", 1, attackers, nth);
                    captures += resolve(attackers, defenders, 0.6, duels).attackers > 0 ? 1 : 0;
                }
                // Four standard errors at most.
                QVERIFY(
                    std::abs(double(captures) / battles - captureChance(attackers, defenders, 0.6))
                    < 0.0142);
            }
        }
    }

    void shipsComeOnlyFromProductionAndGoOnlyInBattle()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            State state = Betelgeuse::initialState(
                setupOf("betelgeuse", {{"turnLimit", 60}}, seed, "galaxy").rules, seed);
            for (Random random(seed); !Betelgeuse::outcome(state);) {
                qint64 expected = totalShips(state.sky);
                const std::vector<Star> before = state.sky.stars;
                const Action action = Betelgeuse::randomAction(
                    Betelgeuse::view(state, Viewer::atSeat(state.toMove)), random);
                for (const Event &event : Betelgeuse::apply(state, action)) {
                    if (const auto *battle = std::get_if<Battle>(&event.news))
                        expected -= battle->attackers + battle->defenders
                                    - battle->survivors.attackers - battle->survivors.defenders;
                    for (const Star &star : std::holds_alternative<Produced>(event.news)
                                                ? before
                                                : std::vector<Star>())
                        expected += star.owner == neutral ? star.production / 2 : star.production;
                }
                QCOMPARE(totalShips(state.sky), expected);
            }
        }
    }

    void friendOrFoeIsDecidedOnArrival()
    {
        State state = rowOfStars();
        // Seat 1's fleet takes star 3 first, so seat 0's first fleet fights and its second joins
        // it.
        VERIFY_OK(play(state, "1 3 5;1 3 2;end;2 3 4;end;end;end"));
        QCOMPARE(state.sky.stars[2].owner, 1);
        VERIFY_OK(play(state, "end;end"));
        QCOMPARE(state.sky.stars[2].owner, 0);
        QCOMPARE(state.sky.stars[2].ships, 7);
        QCOMPARE(state.battles.back().defenders, 4);
    }

    void productionComesBeforeArrivals()
    {
        State state = rowOfStars({{"productionCycle", 2}});
        VERIFY_OK(play(state, "end;2 3 1;end;end;end"));
        QCOMPARE(state.battles.back().defenders, 3);
        QCOMPARE(state.sky.stars[0].ships, 27);
    }

    void ordersCanBeWithdrawnOrLeftStanding()
    {
        State state = rowOfStars();
        VERIFY_OK(play(state, "1 2 1;1 3 2;1 4 3;cancel 1;cancel 2;rally 1 4"));
        QCOMPARE(state.sky.stars[0].ships, 18);
        VERIFY_OK(play(state, "end"));
        QVERIFY(state.sky.fleets == std::vector<Fleet>({{0, 0, 2, 2, 1, 3}, {0, 0, 3, 18, 1, 4}}));
        VERIFY_REFUSED(play(state, "cancel 1"), "no launch '1'");

        VERIFY_OK(play(state, "2 1 1;end;end;end"));
        QCOMPARE(state.rallies[0].to, noStar);
        QVERIFY(state.isIn[0]); // By its fleets alone.
    }

    void aStandingOrderKeepsItsReserve()
    {
        State state = rowOfStars();
        VERIFY_OK(play(state, "rally 1 4 keep 15;end;end"));
        QVERIFY(state.sky.fleets == std::vector<Fleet>({{0, 0, 3, 5, 1, 4}}));
        VERIFY_OK(play(state, "end;end"));
        QCOMPARE(state.sky.fleets.size(), 1U);
        QCOMPARE(Betelgeuse::notation(*Betelgeuse::parse(state, "rally 1 2 keep 0")), "rally 1 2");
        VERIFY_REFUSED(play(state, "rally 1 2 keep -1"), "can keep from 0");
        VERIFY_REFUSED(play(state, "rally 1 off keep 3"), "there is no star 'off'");
    }

    void simultaneousOrdersStaySecretUntilTheTurnEnds()
    {
        const State start = rowOfStars({{"turns", "simultaneous"}, {"players", 3}});
        const auto lastSeatsView = [&](const QString &actions, bool firstSeatResigns) {
            State state = start;
            const bool isLegal = bool(play(state, actions));
            if (firstSeatResigns)
                Betelgeuse::resign(state, 0);
            return isLegal ? Betelgeuse::toJson(Betelgeuse::view(state, Viewer::atSeat(2)))
                           : QJsonObject{{"refused", actions}};
        };
        for (const bool resigns : {false, true})
            QCOMPARE(lastSeatsView("1 3 5;rally 1 4 keep 2;end;2 3 9;end;3 1 1", resigns),
                     lastSeatsView("end;end;3 1 1", resigns));

        State state = start;
        VERIFY_OK(play(state, "1 3 5;end;end"));
        const std::vector<Event> events = Betelgeuse::apply(state, End{});
        QCOMPARE(events.size(), 1U);
        QVERIFY(events.front().isKnownTo(Viewer::atSeat(2)));
        QVERIFY(!events.front().isKnownTo(Viewer::atSeat(0)));
        QCOMPARE(Betelgeuse::view(state, Viewer::atSeat(2)).fleets.size(), 1U);
    }

    void inSimultaneousTurnsHelpLandsFirstAndAttacksMerge()
    {
        State state = rowOfStars({{"turns", "simultaneous"}});
        state.sky.stars[2] = {{4, 0}, 7, 1, 6};
        VERIFY_OK(play(state, "1 2 3;1 2 4;end;3 2 6;end;end;end"));
        QCOMPARE(state.battles.size(), 1U);
        QCOMPARE(state.battles.back().attackers, 7);
        QCOMPARE(state.battles.back().defenders, 26);
    }

    void theDiceOrderSimultaneousAttacks()
    {
        int firstSeatLeads = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            State state = rowOfStars({{"turns", "simultaneous"}});
            state.dice = Dice(seed);
            VERIFY_OK(play(state, "1 3 5;end;end;end;2 3 5;end;end;end"));
            QCOMPARE(state.battles.size(), 2U);
            firstSeatLeads += state.battles.front().attacker == 0 ? 1 : 0;
        }
        QVERIFY(firstSeatLeads > 170 && firstSeatLeads < 230);
    }

    void theGiantScoresForItsHolder()
    {
        State state = rowOfStars({{"hold", 3}});
        VERIFY_OK(play(state, "1 3 5;end;2 3 1;end;end;end;end;end;end;end"));
        const QJsonObject view = Betelgeuse::toJson(Betelgeuse::view(state, Viewer::bystander()));
        QCOMPARE(view["giant"], 3);
        QCOMPARE(view["points"], QJsonArray({2, 1}));
        QVERIFY(!Betelgeuse::outcome(state));
        VERIFY_OK(play(state, "end;end"));
        QCOMPARE(Betelgeuse::outcome(state)->best, QList{0});
        QVERIFY(!Betelgeuse::canAct(Betelgeuse::view(state, Viewer::spectator())));
        VERIFY_REFUSED(Rules::schema().resolve("original", {{"stars", 2}, {"hold", 1}}),
                       "the giant needs a star");
    }

    void atTheLimitPointsCountBeforeProduction()
    {
        State state = rowOfStars({{"hold", 9}, {"turnLimit", 2}});
        state.sky.points[1] = 1;
        state.sky.stars[3].owner = 0;
        VERIFY_OK(play(state, "end;end;end;end"));
        QCOMPARE(Betelgeuse::outcome(state)->best, QList{1});
    }

    void theGiantOfAFairMapIsEquallyFarFromEveryHome()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            Rules rules{random.between(4, 14),
                        random.between(4, 14),
                        2 * random.between(1, 2),
                        0,
                        true,
                        1,
                        99};
            rules.stars = random.between(rules.players + 1, 16);
            rules.hold = 1;
            const Sky sky{.stars = createStars(rules, Dice(trial))};
            QSet<int> cells;
            for (const Star &star : sky.stars)
                cells << star.place.y() * rules.width + star.place.x();
            QCOMPARE(cells.size(), rules.stars);
            QCOMPARE(sky.stars[rules.giant()].owner, neutral);
            const bool mustBeSymmetric =
                rules.width % 2 == 1 && rules.height % 2 == 1 && rules.stars % rules.players == 1;
            for (int home = 1; home < rules.players; ++home) {
                QCOMPARE(sky.travelTime(home, rules.giant()), sky.travelTime(0, rules.giant()));
                QVERIFY(!mustBeSymmetric
                        || prospectsOf(sky.stars, home) == prospectsOf(sky.stars, 0));
            }
        }
    }

    void explainsRefusals()
    {
        State state = rowOfStars();
        VERIFY_REFUSED(play(state, "1 9 1"), "there is no star '9'");
        VERIFY_REFUSED(play(state, "2 1 1"), "star 2 is not yours");
        VERIFY_REFUSED(play(state, "1 1 1"), "the same star");
        VERIFY_REFUSED(play(state, "1 2 0"), "at least one ship");
        VERIFY_REFUSED(play(state, "1 2 21"), "a garrison of only 20");
        VERIFY_REFUSED(play(state, "rally 1 off"), "no standing order");
        VERIFY_REFUSED(play(state, "1 2"), "is not an order");
        for (int order = 0; order < mostOrders; ++order)
            VERIFY_OK(play(state, "rally 1 2"));
        VERIFY_REFUSED(play(state, "1 2 1"), "at most 1000 orders");
        VERIFY_OK(play(state, ""));
    }

    void theLimitGoesToProductionThenShips()
    {
        const auto bestAfter = [](const QString &actions) {
            State state = rowOfStars({{"turnLimit", 2}});
            return play(state, actions) ? Betelgeuse::outcome(state)->best : QList<int>();
        };
        QCOMPARE(bestAfter("end;end;end;end"), QList({0, 1}));
        QCOMPARE(bestAfter("end;2 3 1;end;end;end"), QList{1});
        QCOMPARE(bestAfter("1 2 9;end;2 1 3;end;end;end"), QList{0});
    }

    void aResignedSeatsStarsTurnNeutral()
    {
        State state = rowOfStars({{"players", 3}});
        VERIFY_OK(play(state, "1 4 5;end;end"));
        Betelgeuse::resign(state, 0);
        QVERIFY(state.sky.fleets.empty());
        QVERIFY(state.sky.stars[0] == (Star{{}, 7, neutral, 15}));
        QCOMPARE(state.toMove, 2);
    }

    void theTurnThatPassesAMillionActionsIsTheLast()
    {
        State state = rowOfStars();
        state.actions = 999'998;
        VERIFY_OK(play(state, "end;end;end"));
        QVERIFY(!Betelgeuse::outcome(state));
        VERIFY_OK(play(state, "end"));
        QVERIFY(Betelgeuse::outcome(state));
    }

    void theLongestRichestGameDoesNotOverflow()
    {
        const QJsonObject rules{{"stars", 200},        {"width", 64},
                                {"height", 64},        {"productionMin", 99},
                                {"productionMax", 99}, {"productionCycle", 1},
                                {"startShips", 999},   {"turnLimit", 2000}};
        State state = Betelgeuse::initialState(setupOf("betelgeuse", rules).rules, 1);
        for (int star = 2; star < 200; ++star) {
            state.sky.stars[star].owner = 0;
            state.rallies[star].to = 0;
        }
        while (!Betelgeuse::outcome(state))
            Betelgeuse::apply(state, End{});
        QCOMPARE(totalShips(state.sky), 200LL * 99 * 2000 + 2LL * 999);
        QCOMPARE(state.sky.standings()[0].ships, 199 * 99 * 2000 + 999);
        QCOMPARE(captureChance(state.sky.stars[0].ships, state.sky.stars[1].ships, 0.95), 1);
    }

    void fairMapsTreatEveryHomeAlike()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            Rules rules{
                random.between(3, 9), random.between(3, 9), random.between(2, 5), 0, true, 1, 99};
            rules.stars = random.between(rules.players, rules.width * rules.height);
            const std::vector<Star> stars = createStars(rules, Dice(trial));
            QSet<int> cells;
            for (const Star &star : stars) {
                QVERIFY(QRect(0, 0, rules.width, rules.height).contains(star.place));
                cells << star.place.y() * rules.width + star.place.x();
            }
            QCOMPARE(cells.size(), rules.stars);
            const bool mustBeSymmetric =
                (rules.players == 2 || rules.players == 4) && rules.stars % rules.players == 0;
            for (int home = 1; home < rules.players; ++home) {
                QCOMPARE(stars[home].production, stars[0].production);
                QVERIFY(!mustBeSymmetric || prospectsOf(stars, home) == prospectsOf(stars, 0));
            }
        }
    }
};

QTEST_GUILESS_MAIN(BetelgeuseRulesTest)

} // namespace betelgeuse_rules_test

#include "betelgeuse_rules_test.moc"
