#include "model/games/betelgeuse/betelgeuse.h"
#include "tests/support/matches.h"

namespace betelgeuse_bots_test {

using namespace tf;
using namespace tf::betelgeuse;
using namespace tf::test;

namespace {

Action decisionIn(const State &state, Level level, Seed seed, qint64 nodes = 200'000)
{
    return Betelgeuse::think(Betelgeuse::view(state, Viewer::atSeat(state.toMove)),
                             {.level = level, .nodes = nodes, .seed = seed})
        .action;
}

/// Changes all that fog hides from the seat to move.
State withOtherSecrets(State state)
{
    for (int index = 0; index < state.sky.starCount(); ++index) {
        if (Star &star = state.sky.stars[index]; star.owner != state.toMove) {
            star.ships += 17;
            star.production += 3;
            state.rallies[index].to =
                star.owner == neutral ? noStar : (index + 1) % state.sky.starCount();
        }
    }
    const int rival = (state.toMove + 1) % state.rules.players;
    state.sky.fleets.insert(state.sky.fleets.begin(),
                            {rival, rival, state.toMove, 500, 1, state.sky.turn + 1});
    state.battles.push_back({state.sky.turn - 1, 0, rival, neutral, 9, 9, {0, 1}});
    state.sightings[std::size_t(rival) * state.sky.starCount()] = Sighting{1, rival, 5, 5};
    state.sky.traffic[rival] = {7, 70};
    state.dice = Dice(99);
    return state;
}

} // namespace

class BetelgeuseBotsTest : public QObject
{
    Q_OBJECT

private slots:
    void foggedValuesChangeNeitherTheViewNorTheOrders()
    {
        State state = Betelgeuse::initialState(
            setupOf("betelgeuse", {{"turnLimit", 20}}, 1, "galaxy").rules, 1);
        for (int action = 0; !Betelgeuse::outcome(state); ++action) {
            const State other = withOtherSecrets(state);
            const Viewer viewer = Viewer::atSeat(state.toMove);
            QCOMPARE(Betelgeuse::toJson(Betelgeuse::view(other, viewer)),
                     Betelgeuse::toJson(Betelgeuse::view(state, viewer)));
            QVERIFY(Betelgeuse::view(other, viewer) == Betelgeuse::view(state, viewer));
            QVERIFY(!Betelgeuse::view(other, viewer).traffic[(state.toMove + 1) % 4]);
            const Level level = allLevels.at(action % allLevels.size());
            QCOMPARE(Betelgeuse::notation(decisionIn(other, level, action)),
                     Betelgeuse::notation(decisionIn(state, level, action)));
            Betelgeuse::apply(state, decisionIn(state, Level::Skilled, 0));
        }
    }

    void noviceSendsHalfToAllAtTheNearestStar()
    {
        State state = Betelgeuse::initialState(
            setupOf("betelgeuse", {{"stars", 4}, {"startShips", 25}}).rules, 1);
        const QList<QPoint> places{{3, 3}, {3, 5}, {4, 4}, {2, 2}};
        for (int star = 0; star < places.size(); ++star)
            state.sky.stars[star].place = places[star];
        QList<int> sizes;
        for (Seed seed = 0; seed < 2000; ++seed) {
            const Action action = decisionIn(state, Level::Novice, seed);
            if (const auto *launch = std::get_if<Launch>(&action)) {
                QCOMPARE(launch->to, 2);
                sizes << launch->ships;
            }
        }
        QVERIFY(sizes.size() > 730 && sizes.size() < 870);
        QCOMPARE(std::ranges::min(sizes), 12);
        QCOMPARE(std::ranges::max(sizes), 25);

        state.rules.sendChance = 1;
        state.sky.stars[0].ships = 24;
        QVERIFY(std::holds_alternative<End>(decisionIn(state, Level::Novice, 0)));
        state.sky.stars[0].ships = 100;
        Betelgeuse::apply(state, Launch{0, 1, 1});
        QVERIFY(std::holds_alternative<End>(decisionIn(state, Level::Novice, 0)));
    }

    void masterConquersAnOpponentThatNeverMoves_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QJsonObject>("rules");
        QTest::newRow("skirmish") << "skirmish" << QJsonObject();
        QTest::newRow("weak defence") << "skirmish" << QJsonObject{{"defence", 0.3}};
    }

    void masterConquersAnOpponentThatNeverMoves()
    {
        QFETCH(QString, preset);
        QFETCH(QJsonObject, rules);
        int conquests = 0;
        for (Seed seed = 0; seed < 10; ++seed) {
            const int master = int(seed % 2);
            State state =
                Betelgeuse::initialState(setupOf("betelgeuse", rules, 0, preset).rules, seed);
            while (!Betelgeuse::outcome(state))
                Betelgeuse::apply(state, state.toMove == master
                                             ? decisionIn(state, Level::Master, seed, 10'000)
                                             : End{});
            conquests += state.isIn[1 - master] ? 0 : 1;
        }
        QCOMPARE(conquests, 10);
    }

    void theUnnamedLevelsLieInOrderBetweenTheNamed()
    {
        for (int level = 2; level < int(Level::Master); ++level) {
            int lead = 0;
            for (const char *preset : {"original", "skirmish", "duel"})
                lead += leadOf(levelId(Level(level)), levelId(Level(level - 1)),
                               setupOf("betelgeuse", {}, 0, preset), 1, 20);
            QVERIFY2(lead > 0, qPrintable(levelId(Level(level))));
        }
    }

    void betweenTheFirstAndTheLastNoSeedChangesALevel()
    {
        State state = Betelgeuse::initialState(setupOf("betelgeuse", {}, 1, "duel").rules, 1);
        for (Seed seed = 1; seed < 60; ++seed) {
            for (const Level level : std::span(allLevels).subspan(1, allLevels.size() - 2))
                QCOMPARE(Betelgeuse::notation(decisionIn(state, level, seed)),
                         Betelgeuse::notation(decisionIn(state, level, 0)));
            Betelgeuse::apply(state, decisionIn(state, Level::Skilled, 0));
        }
    }

    void eachLevelBeatsTheOneBelow_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::newRow("skirmish") << "skirmish";
        QTest::newRow("duel") << "duel";
    }

    void eachLevelBeatsTheOneBelow()
    {
        QFETCH(QString, preset);
        const QStringList levels{"novice", "casual", "skilled", "master"};
        for (int level = 1; level < levels.size(); ++level)
            QVERIFY2(leadOf(levels[level], levels[level - 1], setupOf("betelgeuse", {}, 0, preset),
                            20'000)
                         > 0,
                     qPrintable(levels[level]));
    }
};

QTEST_GUILESS_MAIN(BetelgeuseBotsTest)

} // namespace betelgeuse_bots_test

#include "betelgeuse_bots_test.moc"
