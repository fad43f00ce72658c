#include "model/games/battleship/puzzles/finder.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/puzzles/deduction.h"
#include "model/games/battleship/rules/codec.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/battleship/rules/state.h"

#include <QSet>

namespace tf::battleship {

namespace {

constexpr int wantedOfEachSea = 11;
constexpr int mostGamesOfEachSea = 20'000;

QList<RuleSet> puzzleSeas(const RuleSchema &schema)
{
    const auto sea = [&](int side, const QJsonArray &ships, const char *touching,
                         bool announceSunk) {
        return puzzleRules(schema, side, ships, touching, announceSunk);
    };
    return {sea(5, {3, 2, 2}, "corners", false),      sea(6, {4, 3, 2, 2}, "never", true),
            sea(6, {4, 3, 3, 2}, "allowed", true),    sea(7, {4, 3, 3, 2, 2}, "never", false),
            sea(8, {5, 4, 3, 3, 2}, "corners", true), sea(10, {5, 4, 3, 3, 2}, "allowed", true)};
}

/// Has a bot shoot at a fleet until the answers first leave only one set of cells for the rest of
/// it.
Sea firstSolvableSea(const Rules &rules, Random &random)
{
    Sea sea{shuffledFleet(rules, random)};
    const Thinking shooter{.level = random.chance(0.75) ? Level::Novice : Level::Casual,
                           .seed = random.next()};
    const auto isCertain = [&](Cell cell) { return isCertainHit(rules, sea.shots, cell); };
    while (!std::ranges::all_of(cellsLeft(sea), isCertain))
        sea.receive(Shooter(rules, shooter.level).aim(sea.shots, shooter).action, rules);
    return sea;
}

/// Grows with the misses that the bots make in finishing it.
double difficultyOfSea(const Sea &start, const Rules &rules)
{
    constexpr int tries = 20;
    constexpr std::array levels{Level::Casual, Level::Skilled};
    int misses = 0;
    for (int attempt = 0; attempt < tries * std::ssize(levels); ++attempt) {
        for (Sea sea = start; sea.hits() < rules.shipCells();) {
            const Cell cell = Shooter(rules, levels.at(attempt / tries))
                                  .aim(sea.shots, {.seed = Seed(attempt)})
                                  .action;
            misses += sea.receive(cell, rules).answer == Answer::Miss ? 1 : 0;
        }
    }
    constexpr double missesOfAHardOne = 2.5;
    return 1 - portable::exp(-misses / (missesOfAHardOne * tries * levels.size()));
}

QString ideaOfSea(const Sea &sea, const Rules &rules)
{
    const auto untouched =
        std::ranges::count_if(sea.ships, [&](const Ship &ship) { return sea.damageOf(ship) == 0; });
    if (!rules.announceSunk)
        return "silence";
    if (untouched == 0)
        return "trails";
    return untouched == sea.shipsAfloat() ? "packing" : "elimination";
}

/// What is left of each ship, and how many other cells tempt. Mirror images have the same.
QString plotOfSea(const Sea &sea, qsizetype decoys)
{
    QStringList ships;
    for (const Ship &ship : sea.ships)
        ships << QString("%1/%2").arg(sea.damageOf(ship)).arg(ship.length);
    ships.sort();
    return ships.join(u' ') + u' ' + QString::number(decoys / 3);
}

} // namespace

RuleSet puzzleRules(const RuleSchema &schema, int side, const QJsonArray &ships,
                    const char *touching, bool announceSunk)
{
    return *schema.resolve("russian", {{"width", side},
                                       {"height", side},
                                       {"ships", ships},
                                       {"touching", touching},
                                       {"announceSunk", announceSunk}});
}

Puzzle puzzleAt(const Game &game, const RuleSet &set, const Sea &sea, Random &random)
{
    const Rules rules = Rules::from(set);
    const State state{
        .rules = rules, .seas = {Sea{shuffledFleet(rules, random)}, sea}, .fleetsPlaced = 2};
    QStringList solution;
    for (const Cell cell : cellsLeft(sea))
        solution << cellName(cell);
    return {.id = "b",
            .game = &game,
            .rules = set,
            .start = {{"toMove", 0}, {"view", encodeView(View::of(state, Viewer::atSeat(0)))}},
            .goal = "sink",
            .in = int(solution.size()),
            .solution = solution,
            .idea = ideaOfSea(sea, rules),
            .rival = Level::Skilled};
}

QList<Puzzle> findPuzzles(const Game &game, Seed seed,
                          const std::function<void(int, int)> &onProgress)
{
    // With fewer, or with no other cell that could hold a ship, there is nothing to work out.
    constexpr int fewestShots = 4;
    constexpr int fewestDecoys = 3;
    // With more, it is only the filling of gaps.
    constexpr double mostShareShot = 0.62;

    const QList<RuleSet> seas = puzzleSeas(game.schema);
    QList<Puzzle> puzzles;
    QSet<QString> plots;
    Random random(seed);
    for (const RuleSet &set : seas) {
        const Rules rules = Rules::from(set);
        const qsizetype wanted = puzzles.size() + wantedOfEachSea;
        for (int number = 0; number < mostGamesOfEachSea && puzzles.size() < wanted; ++number) {
            const Sea sea = firstSolvableSea(rules, random);
            const qsizetype shots = std::ssize(cellsLeft(sea));
            const qsizetype decoys = std::ssize(Knowledge(rules, sea.shots).candidates()) - shots;
            if (shots < fewestShots || decoys < fewestDecoys || sea.shipsAfloat() < 2
                || sea.shots.size() > mostShareShot * rules.area()
                || plots.contains(plotOfSea(sea, decoys)))
                continue;
            // Each is to be harder than the last, until those become too rare.
            const double patience = 1 - double(number) / mostGamesOfEachSea;
            const double least = 0.75 * patience
                                 * double(wantedOfEachSea - (wanted - puzzles.size()) + 1)
                                 / wantedOfEachSea;
            if (difficultyOfSea(sea, rules) < least)
                continue;
            plots << plotOfSea(sea, decoys);
            puzzles << puzzleAt(game, set, sea, random);
            puzzles.last().rating = ratingOfDifficulty(difficultyOfSea(sea, rules));
            onProgress(int(puzzles.size()), int(seas.size()) * wantedOfEachSea);
        }
    }
    return puzzles;
}

} // namespace tf::battleship
