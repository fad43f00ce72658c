#include "model/games/battleship/puzzles/composer.h"

#include "model/base/text.h"
#include "model/games/battleship/puzzles/finder.h"
#include "model/games/battleship/puzzles/reasoner.h"
#include "model/games/battleship/rules/shuffle.h"

#include <QJsonArray>

namespace tf::battleship {

namespace {

struct Recipe
{
    int side;
    QJsonArray ships;
    const char *touching;
    int fewestSuppositions;
    int mostSuppositions;
    double chanceOfAHit; ///< For each ship.
};

Recipe recipeOf(int difficulty)
{
    const std::array<Recipe, 4> recipes{{{6, {4, 3, 2}, "never", 0, 0, 0.7},
                                         {7, {4, 3, 3, 2}, "never", 1, 1, 0.6},
                                         {8, {5, 4, 3, 3, 2}, "never", 2, 3, 0.5},
                                         {9, {5, 4, 4, 3, 3, 2}, "corners", 2, 5, 0.5}}};
    return recipes.at(difficulty);
}

/// Every cell of water, and one hit on some of the ships.
QList<Shot> plentyOfShots(const Layout &fleet, const Rules &rules, const Recipe &recipe,
                          Random &random)
{
    QList<Shot> shots;
    CellSet hulls;
    for (const Ship &ship : fleet) {
        hulls.add(ship.rect());
        if (random.chance(recipe.chanceOfAHit))
            shots << Shot{ship.cell(random.below(ship.length)), Answer::Hit};
    }
    for (const Cell cell : cellsOf(rules)) {
        if (!hulls.contains(cell))
            shots << Shot{cell};
    }
    random.shuffle(shots);
    return shots;
}

/// Takes away each miss that the fleet can be worked out without.
void thinOut(QList<Shot> &shots, const Rules &rules, int mostSuppositions)
{
    for (qsizetype index = shots.size() - 1; index >= 0; --index) {
        if (shots[index].answer != Answer::Miss)
            continue;
        const Shot miss = shots.takeAt(index);
        if (!suppositionsToSolve(rules, shots, mostSuppositions))
            shots.insert(index, miss);
    }
}

} // namespace

QList<Difficulty> seaDifficulties()
{
    return {{"easy", Tr::tr("Easy"), Tr::tr("6 × 6, three ships"), 700},
            {"medium", Tr::tr("Medium"), Tr::tr("7 × 7, four ships"), 1150},
            {"hard", Tr::tr("Hard"), Tr::tr("8 × 8, five ships"), 1600},
            {"expert", Tr::tr("Expert"), Tr::tr("9 × 9, six ships"), 2000}};
}

Puzzle composeSea(const Game &game, int difficulty, int number)
{
    const Recipe recipe = recipeOf(difficulty);
    const RuleSet set = puzzleRules(game.schema, recipe.side, recipe.ships, recipe.touching, true);
    const Rules rules = Rules::from(set);
    Random random = Random(number).branch(difficulty);
    for (;;) {
        Sea sea{shuffledFleet(rules, random)};
        QList<Shot> shots = plentyOfShots(sea.ships, rules, recipe, random);
        if (!suppositionsToSolve(rules, shots, recipe.mostSuppositions))
            continue;
        thinOut(shots, rules, recipe.mostSuppositions);
        const int suppositions = *suppositionsToSolve(rules, shots, recipe.mostSuppositions);
        if (suppositions < recipe.fewestSuppositions)
            continue;
        for (const Shot &shot : std::as_const(shots))
            sea.receive(shot.cell, rules);
        Puzzle puzzle = puzzleAt(game, set, sea, random);
        puzzle.rating = seaDifficulties().at(difficulty).rating
                        + 100 * (suppositions - recipe.fewestSuppositions);
        return puzzle;
    }
}

} // namespace tf::battleship
