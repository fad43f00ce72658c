#include "model/games/battleship/rules/shuffle.h"

#include "model/games/battleship/rules/packing.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// Throws the ships in one by one, and starts again at any clash: only that is uniform.
std::optional<Layout> throwUntilLegal(const Rules &rules, Random &random)
{
    constexpr int mostAttempts = 100'000;
    constexpr int attemptsToJudge = 1000;
    Layout layout;
    qsizetype furthest = 0;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        layout.clear();
        CellSet taken;
        for (const int length : rules.ships) {
            const Ship ship = randomShip(length, rules, random);
            if (taken.intersects(ship))
                break;
            taken.addBerth(ship, rules.touching);
            layout.push_back(ship);
        }
        furthest = std::max(furthest, qsizetype(layout.size()));
        if (furthest == rules.ships.size())
            return layout;
        constexpr int hopelessShortfall = 6;
        if (attempt == attemptsToJudge && rules.ships.size() - furthest >= hopelessShortfall)
            break;
    }
    return std::nullopt;
}

} // namespace

Ship randomShip(int length, const Rules &rules, Random &random)
{
    const int columns = std::max(0, rules.width - length + 1);
    const int across = columns * rules.height;
    const int down = length > 1 ? rules.width * std::max(0, rules.height - length + 1) : 0;
    const int choice = random.below(across + down);
    if (choice < across)
        return {{choice % columns, choice / columns}, length, false};
    return {{(choice - across) % rules.width, (choice - across) / rules.width}, length, true};
}

void mirrorRandomly(Layout &layout, const Rules &rules, Random &random)
{
    const bool flipsAcross = random.chance(0.5);
    const bool flipsDown = random.chance(0.5);
    const bool transposes = rules.width == rules.height && random.chance(0.5);
    for (Ship &ship : layout) {
        const QRect hull = ship.rect();
        ship.at = {flipsAcross ? rules.width - 1 - hull.right() : hull.left(),
                   flipsDown ? rules.height - 1 - hull.bottom() : hull.top()};
        if (transposes)
            ship = {ship.at.transposed(), ship.length, ship.length > 1 && !ship.isVertical};
    }
}

void stir(Layout &layout, const Rules &rules, Random &random, const PlaceWeight &weigh)
{
    constexpr int rounds = 300;
    Layout others;
    for (int round = 0; round < rounds; ++round) {
        for (Ship &ship : layout) {
            const Ship moved = randomShip(ship.length, rules, random);
            const auto isInTheWay = [&](const Ship &other) {
                return &other != &ship && clash(moved, other, rules.touching);
            };
            if (std::ranges::any_of(layout, isInTheWay))
                continue;
            others = layout;
            others.erase(others.begin() + (&ship - layout.data()));
            if (!weigh || random.fraction() * weigh(ship, others) < weigh(moved, others))
                ship = moved;
        }
    }
}

Layout shuffledFleet(const Rules &rules, Random &random)
{
    if (auto layout = throwUntilLegal(rules, random))
        return *layout;
    const auto varied = packFleetRandomly(rules, random);
    Layout layout = varied ? *varied : *packFleet(rules);
    mirrorRandomly(layout, rules, random);
    stir(layout, rules, random);
    return layout;
}

} // namespace tf::battleship
