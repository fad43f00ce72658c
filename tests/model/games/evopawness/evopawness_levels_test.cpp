#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/bots/king_safety.h"
#include "model/games/evopawness/bots/rusher.h"
#include "model/games/evopawness/bots/sidelines.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/notation.h"
#include "tests/support/matches.h"

#include <QHash>

#include <algorithm>
#include <functional>
#include <span>

namespace evopawness_levels_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

constexpr qint64 mastersNodes = 200;

State stateOf(const QString &preset, Seed seed = 0, const QJsonObject &rules = {})
{
    return State::initial(setupOf("evopawness", rules, 0, preset).rules, seed);
}

State stateAfter(State state, const QString &actions)
{
    for (const QString &action : actions.toLower().split(u' '))
        state.apply(*EvoPawness::parse(state, action));
    return state;
}

Action actionOf(const Personality &personality, const State &state, Seed seed)
{
    return decideAs(personality, state.board, state.rules, {.nodes = mastersNodes, .seed = seed})
        .action;
}

/// The level with no more nodes than a test has time for.
Personality hasty(Level level)
{
    Personality personality = personalityOf(level);
    if (personality.nodes)
        personality.nodes = std::min<qint64>(*personality.nodes, 300);
    return personality;
}

/// How many of the games begin with the commonest sequence of so many actions.
int commonestOpening(Level level, int actions, int games)
{
    const State first = stateOf("rebalanced");
    QHash<QString, int> counts;
    for (int game = 0; game < games; ++game) {
        QString opening;
        for (State state = first; state.board.turn <= actions && !state.outcome();) {
            const Thinking thinking{.level = level, .nodes = mastersNodes, .seed = Seed(game)};
            const Action action = decide(state.board, state.rules, thinking).action;
            opening += actionText(action);
            state.apply(action);
        }
        ++counts[opening];
    }
    return std::ranges::max(counts);
}

constexpr int rushesPerFile = 8;

int winsOfRush(int file, const Personality &defender, const QString &preset)
{
    int wins = 0;
    for (int game = 0; game < rushesPerFile; ++game) {
        const int seat = game % 2;
        const Rusher rusher{file, game / 2 % 2 * 4};
        State state = stateOf(preset, game);
        while (!state.outcome())
            state.apply(state.board.toMove() == seat ? rusher.next(state.board, state.rules)
                                                     : actionOf(defender, state, game));
        wins += int(state.board.hasLost(1 - seat));
    }
    return wins;
}

using Trait = std::function<bool(const Board &, Action)>;

int countInGames(const Trait &trait, const Personality &personality)
{
    constexpr int games = 20;
    constexpr int turns = 60;
    int count = 0;
    for (int game = 0; game < games; ++game) {
        for (State state = stateOf("shuffled", game);
             state.board.turn <= turns && !state.outcome();) {
            const Action action = actionOf(personality, state, game);
            count += int(trait(state.board, action));
            state.apply(action);
        }
    }
    return count;
}

Trait evolvingInto(Kind kind)
{
    return [kind](const Board &, Action action) {
        return action.type == Action::Type::Evolve && action.into == kind;
    };
}

} // namespace

class EvoPawnessLevelsTest : public QObject
{
    Q_OBJECT

private slots:
    void belowTheTopNoOpeningIsCommon()
    {
        // So few games make the commonest look commoner than it is.
        for (const Level level : std::span(allLevels).first(indexOf(Level::Master)))
            QVERIFY2(commonestOpening(level, 8, 100) <= 20, qPrintable(levelId(level)));
    }

    void theMasterVariesAmongTheBestLines()
    {
        QCOMPARE_LE(commonestOpening(Level::Master, 8, 40), 20);
        const State state = stateOf("rebalanced");
        for (Seed seed = 0; seed < 20; ++seed)
            QCOMPARE(actionText(actionOf(personalityOf(Level::Master), state, seed)), "i8+");
    }

    void sidelinesAreOnlyForTheBoardThatTheyWereMeasuredOn()
    {
        const auto countIn = [](const State &state) {
            return sidelinesFrom(state.board, state.rules).size();
        };
        State state = stateOf("rebalanced");
        QCOMPARE(countIn(state), 2);
        ++state.board.mana[white];
        QCOMPARE(countIn(state), 0);
        QCOMPARE(countIn(stateOf("rebalanced", 0, {{"kingHp", 1}})), 0);
        QCOMPARE(countIn(stateOf("shuffled")), 0);
    }

    void noNoiseHidesAWin()
    {
        const State state =
            stateAfter(stateOf("original", 0, {{"soldierStep", 8}, {"soldierAtk", 15}}), "e8+ a2+");
        for (Seed seed = 0; seed < 20; ++seed)
            QCOMPARE(actionText(actionOf({.noise = 100'000}, state, seed)), "e8xe1");
    }

    void aKingIsExposedByRaidersAndByManaSpentElsewhere()
    {
        const State state = stateAfter(stateOf("rebalanced"), "a8+ e2+ a8-a7 e2-e3 a7-a6 e3=N");
        const auto exposureAfter = [&](const QString &action) {
            return exposureOfKing(stateAfter(state, action).board, state.rules);
        };
        QCOMPARE(exposureOfKing(stateAfter(stateOf("rebalanced"), "a8+").board, state.rules), 0);
        QCOMPARE_GT(exposureAfter("a6-a5"), 0);
        QCOMPARE_GT(exposureAfter("a6=N"), exposureAfter("a6-a5"));
    }

    void theRushBeatsACasualThatIgnoresIt()
    {
        Personality careless = personalityOf(Level::Casual);
        careless.vigilance = 0;
        QCOMPARE_GT(winsOfRush(4, careless, "rebalanced"), rushesPerFile / 2);
    }

    void fromCasualUpTheRushWinsAtMostHalf()
    {
        for (const Level level : std::span(allLevels).subspan(indexOf(Level::Casual))) {
            for (const QString preset : {"original", "rebalanced"}) {
                for (int file = 0; file < boardSize; file += 2)
                    QVERIFY2(winsOfRush(file, hasty(level), preset) <= rushesPerFile / 2,
                             qPrintable(levelId(level) + u' ' + preset));
            }
        }
    }

    void eachCharacterShowsItsTastes()
    {
        const QList<std::pair<int, Trait>> traits{
            {2,
             [](const Board &board, Action action) {
                 return action.type == Action::Type::Move
                        && board.pieceAt(action.from)->kind == Kind::Soldier;
             }},
            {3, [](const Board &, Action action) { return action.type == Action::Type::Attack; }},
            {4,
             [](const Board &board, Action action) {
                 return action.type == Action::Type::Move && board.runeAt(action.to);
             }},
            {5, evolvingInto(Kind::Knight)},
            {6, [](const Board &board, Action) { return board.mana[board.toMove()] >= 8; }},
            {7, evolvingInto(Kind::Rook)},
            {8, evolvingInto(Kind::Bishop)},
            {9, evolvingInto(Kind::Queen)}};
        for (const auto &[level, trait] : traits) {
            const Personality own = hasty(Level(level));
            Personality plain = own;
            plain.tastes = {};
            QVERIFY2(countInGames(trait, own) > countInGames(trait, plain),
                     qPrintable(levelId(Level(level))));
        }
    }

    void theLevelsHoldOnAShuffledArray()
    {
        for (int level = 2; level <= int(Level::Skilled); ++level) {
            const int lead = leadOf(levelId(Level(level)), levelId(Level(level - 1)),
                                    setupOf("evopawness", {}, 0, "shuffled"), 1, 40);
            QVERIFY2(lead > 0, qPrintable(levelId(Level(level))));
        }
    }
};

QTEST_GUILESS_MAIN(EvoPawnessLevelsTest)

} // namespace evopawness_levels_test

#include "evopawness_levels_test.moc"
