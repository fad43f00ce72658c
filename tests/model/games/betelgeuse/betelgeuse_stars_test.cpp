#include "model/core/encoding.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/encoding.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/betelgeuse/rules/diagram.h"
#include "model/games/betelgeuse/rules/start.h"
#include "model/games/betelgeuse/rules/unseen.h"
#include "tests/model/games/betelgeuse/typed_orders.h"
#include "tests/support/matches.h"

namespace betelgeuse_stars_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

State dealt(const QJsonObject &changes, Seed seed = 1, const QString &preset = "original")
{
    return Betelgeuse::initialState(setupOf("betelgeuse", changes, seed, preset).rules, seed);
}

/// Four stars in a row, one turn apart, that each produce 10 in every turn. The attacker wins every
/// duel.
State rowOfStars(QJsonObject changes)
{
    State state = dealt(
        withDefaults(std::move(changes),
                     {{"startShips", 20}, {"defence", 0}, {"stars", 4}, {"productionCycle", 1}}));
    for (int star = 0; star < state.sky.starCount(); ++star) {
        state.sky.stars[star].place = {2 * star, 0};
        state.sky.stars[star].production = 10;
    }
    return state;
}

QJsonObject starAsSeen(const State &state, int star, Viewer viewer = Viewer::atSeat(0))
{
    return Betelgeuse::toJson(View::of(state, viewer))["stars"].toArray().at(star).toObject();
}

/// A start with two homes, and a third star that has these fields.
Expected<State> startWith(const QJsonObject &third, QJsonObject changes = {})
{
    const auto starAt = [](int x, const QJsonObject &fields) {
        return withDefaults(fields, {{"x", x}, {"y", 0}, {"production", 10}, {"ships", 5}});
    };
    changes["stars"] = 3;
    const QJsonArray stars{starAt(0, {{"owner", 0}}), starAt(2, {{"owner", 1}}), starAt(4, third)};
    return readStart({{"stars", stars}}, {}, dealt(changes).rules, Dice(1));
}

} // namespace

class BetelgeuseStarsTest : public QObject
{
    Q_OBJECT

private slots:
    void aSpreadChangesOnlyTheDefences()
    {
        for (Seed seed = 0; seed < 30; ++seed) {
            const QString preset = QStringList{"original", "duel", "empire"}[int(seed % 3)];
            QJsonObject changes{{"defence", seed < 15 ? 0.2 : 0.8}, {"stars", 21}};
            if (seed % 5 == 0)
                changes["players"] = 3;
            const State plain = dealt(changes, seed, preset);
            changes["defenceSpread"] = 0.3;
            State state = dealt(changes, seed, preset);
            QVERIFY(state.sky.stars != plain.sky.stars);
            for (Star &star : state.sky.stars) {
                QVERIFY(star.defence >= 0 && star.defence <= strongestDefence);
                QVERIFY(std::abs(star.defence - state.rules.defence) < 0.3 + 1e-9);
                QVERIFY(star.owner == neutral || star.defence == state.rules.defence);
                star.defence = state.rules.defence;
            }
            QVERIFY(state.sky.stars == plain.sky.stars);
        }
    }

    void mirroredStarsHaveTheSameDefence()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            const State state =
                dealt({{"defenceSpread", 0.2}}, seed, seed % 2 == 0 ? "citadels" : "empire");
            const auto seenFrom = [&](int home) {
                QList<std::pair<int, double>> stars;
                for (const Star &star : state.sky.stars)
                    stars << std::pair(squaredDistance(state.sky.stars[home].place, star.place),
                                       star.defence);
                std::ranges::sort(stars);
                return stars;
            };
            for (int home = 1; home < state.rules.players; ++home)
                QCOMPARE(seenFrom(home), seenFrom(0));
        }
    }

    void battlesAndTheirForecastsUseTheStarsOwnDefence()
    {
        State state = rowOfStars({{"productionCycle", 20}});
        state.sky.stars[2].ships = state.sky.stars[3].ships = 40;
        state.sky.stars[2].defence = strongestDefence;
        VERIFY_OK(play(state, "end;2 3 10;2 4 10"));
        Forecast forecast;
        forecast.compute(believedSky(View::of(state, Viewer::atSeat(1))), state.rules, 2);
        const Prospect prospect(state.sky, state.rules, state.rallies, 2, 1, 3);
        QVERIFY(prospect.after(3).chance < 1e-9);
        VERIFY_OK(play(state, "end;end;end;end;end"));
        for (const auto &[star, owner] : {std::pair(2, neutral), {3, 1}}) {
            QCOMPARE(state.sky.stars[star].owner, owner);
            QCOMPARE(forecast.at(star, 2).owner, owner);
        }
    }

    void anOwnedStarGrowsUntilItIsCaptured()
    {
        State state = rowOfStars({{"growth", 2}});
        const Star before = state.sky.stars[0];
        VERIFY_OK(play(state, "end;end;end;end;end;end;end;end"));
        QCOMPARE(state.sky.stars[0].ships, 20 + 10 + 11 + 12 + 12);
        QCOMPARE(before.yieldOver(4, state.rules), 10 + 11 + 12 + 12);
        QCOMPARE(before.yieldOver(1, state.rules), 10);
        QCOMPARE(state.sky.stars[0].production, 12);
        QCOMPARE(state.sky.stars[2].production, 10);

        state.sky.stars[3].owner = 1;
        VERIFY_OK(play(state, "1 2 1"));
        const Prospect prospect(state.sky, state.rules, state.rallies, 1, 0, 8);
        VERIFY_OK(play(state, "end;end;end;end"));
        QVERIFY(state.sky.stars[1] == (Star{{2, 0}, 10, 0, 1}));
        VERIFY_OK(play(state, "end;end;end;end"));
        QCOMPARE(state.sky.stars[1].ships, 1 + 10 + 11);
        QCOMPARE(prospect.after(8).ships, 1 + 10 + 11);
    }

    void aResignedSeatsStarsKeepTheirGrowthUntilTaken()
    {
        State state = rowOfStars({{"growth", 5}, {"players", 3}});
        VERIFY_OK(play(state, "end;end;end;end;end;end"));
        Betelgeuse::resign(state, 0);
        VERIFY_OK(play(state, "2 1 1;end;end"));
        QVERIFY(state.sky.stars[0] == (Star{{}, 12, neutral, 41 + 6, 0, 2}));
        const auto copy = readStart(encodeWholeView(state), {}, state.rules, Dice(1));
        VERIFY_OK(copy);
        QVERIFY(copy->sky.stars == state.sky.stars);
        VERIFY_OK(play(state, "end;end"));
        QVERIFY(state.sky.stars[0] == (Star{{}, 10, 1, 1}));
    }

    void aNeutralStarGainsItsShareRoundedDown()
    {
        for (const auto &[share, ships] : {std::pair(0, 0), {29, 2}, {50, 5}, {100, 10}}) {
            State state = rowOfStars({{"neutralShare", share}});
            VERIFY_OK(play(state, "end;end"));
            QCOMPARE(state.sky.stars[2].ships, ships);
        }
    }

    void fogHidesGrowthButNotDefence()
    {
        State state = rowOfStars({{"growth", 3}, {"fog", true}, {"defenceSpread", 0.3}});
        state.sky.stars[3].defence = 0.25;
        VERIFY_OK(play(state, "end;end;end;end"));
        QCOMPARE(starAsSeen(state, 0)["production"], 12);
        QCOMPARE(starAsSeen(state, 0)["grown"], 2);
        QVERIFY(starAsSeen(state, 1)["grown"].isNull());
        QCOMPARE(starAsSeen(state, 3, Viewer::bystander())["defence"], 0.25);
        const Sky believed = believedSky(View::of(state, Viewer::atSeat(0)));
        QCOMPARE(believed.stars[3].defence, 0.25);
        QCOMPARE(believed.stars[1].grown, 2);
    }

    void aStarJustLostIsNeverDealtAsGrown()
    {
        State state = rowOfStars({{"growth", 9}, {"fog", true}});
        state.sky.stars[3].owner = 0;
        VERIFY_OK(play(state, "end;end;end;end;end;2 1 1;end;end;end"));
        QCOMPARE(state.sky.stars[0].owner, 1);
        const View view = View::of(state, Viewer::atSeat(0));
        for (Seed seed = 0; seed < 20; ++seed)
            QCOMPARE(skyBehind(view, Random(seed)).stars[0].production, 10);
    }

    void learnersSeeDefenceAndGrowthInTwoMoreColumns()
    {
        const QJsonObject changes{{"growth", 4}, {"fog", true}, {"stars", 4}};
        State state = rowOfStars(changes);
        state.sky.stars[1].defence = 0.75;
        VERIFY_OK(play(state, "end;end"));
        const View view = View::of(state, Viewer::atSeat(0));
        const auto encoding = makeEncoding(setupOf("betelgeuse", changes).rules);
        QCOMPARE(encoding->shape(), std::vector({4, 35}));
        std::array<float, std::size_t{4} * 35> observation{};
        encoding->observe(ViewOf<Betelgeuse>(view), 0, {}, observation);
        QCOMPARE(observation[34], 0.25F);
        QCOMPARE(observation[35 + 33], 0.75F);
        QCOMPARE(observation[35 + 34], 0.0F);

        const QStringList lines = diagramOf(view).split(u'\n');
        QVERIFY(lines[0].endsWith("ships  defence  grown"));
        QVERIFY(lines[1].endsWith("30       0%      1"));
        QVERIFY(lines[2].endsWith("?      75%      ?"));
    }

    void releasedRulesShowNothingNew()
    {
        const QStringList keys{"id", "owner", "production", "ships", "x", "y"};
        for (const char *preset : {"original", "skirmish", "galaxy", "duel", "empire"}) {
            QCOMPARE(starAsSeen(dealt({}, 1, preset), 0).keys(), keys);
            QCOMPARE(Rules::schema().forTheWire(*Rules::schema().preset(preset)).size(), 16);
            QCOMPARE(makeEncoding(*Rules::schema().preset(preset))->shape().back(), 33);
        }
    }

    void aStartMaySetAnyStarsDefenceAndGrowth()
    {
        const auto fortress = startWith({{"defence", 0.9}});
        VERIFY_OK(fortress);
        QCOMPARE(starAsSeen(*fortress, 0)["defence"], 0.6);
        QCOMPARE(starAsSeen(*fortress, 2)["defence"], 0.9);
        VERIFY_REFUSED(startWith({{"defence", 60}}), "'defence' must be a number from 0 to 0.95");
        VERIFY_REFUSED(startWith({{"defence", "0.5"}}), "'defence' must be a number");

        const QJsonObject growing{{"growth", 4}};
        QCOMPARE(startWith({{"production", 15}}, growing)->sky.stars[2].grown, 3);
        QCOMPARE(startWith({{"grown", 2}}, growing)->sky.stars[2].dealtProduction(), 8);
        VERIFY_REFUSED(startWith({{"grown", 3}}, growing), "from 11 to 15");
        VERIFY_REFUSED(startWith({{"production", 17}}, growing), "not 17");
        VERIFY_REFUSED(startWith({{"grown", 1}}), "'grown'");
    }

    void botsPreferAnExposedStarToAFortress()
    {
        for (const Level level : {Level::Casual, Level::Skilled}) {
            for (const int fortress : {0, 2}) {
                State state =
                    rowOfStars({{"defence", 0.5}, {"productionCycle", 20}, {"startShips", 0}});
                std::swap(state.sky.stars[0].owner, state.sky.stars[3].owner);
                state.sky.stars[3].place = {7, 5};
                state.sky.stars[3].ships = 200;
                state.sky.stars[1].ships = 100;
                state.sky.stars[0].ships = state.sky.stars[2].ships = 30;
                state.sky.stars[0].defence = state.sky.stars[2].defence = 0.3;
                state.sky.stars[fortress].defence = 0.85;
                state.toMove = 1;
                const Action action =
                    Betelgeuse::think(View::of(state, Viewer::atSeat(1)), {.level = level}).action;
                QVERIFY(std::holds_alternative<Launch>(action));
                QCOMPARE(std::get<Launch>(action).to, 2 - fortress);
            }
        }
    }
};

QTEST_GUILESS_MAIN(BetelgeuseStarsTest)

} // namespace betelgeuse_stars_test

#include "betelgeuse_stars_test.moc"
