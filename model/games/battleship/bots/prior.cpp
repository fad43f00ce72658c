#include "model/games/battleship/bots/prior.h"

#include "model/games/battleship/rules/shuffle.h"

#include <utility>

namespace tf::battleship {

Prior::Prior(const Rules &rules) : m_width(rules.width)
{
    std::size_t count = 0;
    for (const int length : rules.lengths())
        m_firstSlots[length] = std::exchange(count, count + 2 * std::size_t(rules.area()));
    m_weights.resize(count);
}

double Prior::weightAmong(const Ship &ship, std::span<const Ship> others) const
{
    double weight = weightOf(ship);
    for (const Ship &other : others)
        weight *= contact.between(ship, other);
    return weight;
}

Layout Prior::draw(const Rules &rules, Random &random) const
{
    Layout layout = shuffledFleet(rules, random);
    if (!isEven())
        stir(layout, rules, random, [this](const Ship &ship, std::span<const Ship> others) {
            return weightAmong(ship, others);
        });
    return layout;
}

} // namespace tf::battleship
