#include "model/games/battleship/bots/explanations.h"

#include "model/base/portable_math.h"

#include <algorithm>

namespace tf::battleship {
namespace {

constexpr std::size_t mostExplanations = 1500;
constexpr std::size_t fewestExplanations = 40;

struct Cover
{
    const Ship *ship;
    std::size_t squadron;
    double promise;
};

std::vector<Cover> coversOf(Cell hit, const Knowledge &known)
{
    // A hit that a ship does not explain costs about this much to explain by another.
    constexpr double worthOfHit = 8;
    std::vector<Cover> covers;
    for (std::size_t index = 0; index < known.squadrons.size(); ++index) {
        const Knowledge::Squadron &squadron = known.squadrons[index];
        for (const Ship &ship : squadron.struck) {
            if (ship.rect().contains(hit))
                covers.push_back({&ship, index,
                                  portable::pow(worthOfHit, known.hitsOn(ship))
                                      / double(squadron.untouched.size() + 1)});
        }
    }
    return covers;
}

Explanation extended(Explanation explanation, const Cover &cover, Touching touching)
{
    const int alike = explanation.unused[cover.squadron]--;
    explanation.orderings *= alike;
    explanation.promise *= alike * cover.promise;
    explanation.ships.append(cover.ship);
    explanation.berths.addBerth(*cover.ship, touching);
    return explanation;
}

void keepLikeliest(Explanations &explanations, std::size_t count)
{
    auto &list = explanations.list;
    if (list.size() <= count)
        return;
    std::ranges::nth_element(list, list.begin() + std::ptrdiff_t(count), std::greater(),
                             &Explanation::promise);
    list.resize(count);
    explanations.isComplete = false;
}

} // namespace

Explanations explainHits(const Knowledge &known, Budget &budget)
{
    Explanations explanations{{Explanation()}};
    for (std::size_t index = 0; index < known.squadrons.size(); ++index)
        explanations.list.front().unused[index] = std::uint8_t(known.squadrons[index].count);

    for (const Cell hit : known.looseHits) {
        const std::vector<Cover> covers = coversOf(hit, known);
        for (Explanation &partial : std::exchange(explanations.list, {})) {
            // No allowed ship has a hit beside it, so a hit in a berth is on the ship itself.
            if (partial.berths.contains(hit)) {
                explanations.list.push_back(std::move(partial));
                continue;
            }
            for (const Cover &cover : covers) {
                if (partial.unused[cover.squadron] > 0 && !partial.berths.intersects(*cover.ship))
                    explanations.list.push_back(extended(partial, cover, known.rules.touching));
            }
            if (!budget.spend(4 * std::ssize(covers)))
                return {{}, false};
        }
        keepLikeliest(explanations,
                      budget.usedShare() < 0.15 ? mostExplanations : fewestExplanations);
    }
    return explanations;
}

} // namespace tf::battleship
