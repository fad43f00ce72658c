#include "model/games/battleship/rules/ship.h"

#include <algorithm>

namespace tf::battleship {

bool clash(const Ship &first, const Ship &second, Touching touching)
{
    const Cell gap = gapBetween(first, second);
    if (touching == Touching::Never)
        return gap.x() <= 1 && gap.y() <= 1;
    return gap.manhattanLength() <= (touching == Touching::Corners ? 1 : 0);
}

std::vector<Ship> placementsOf(int length, const Rules &rules)
{
    std::vector<Ship> ships;
    ships.reserve(std::size_t{2} * rules.area());
    for (int y = 0; y < rules.height; ++y) {
        for (int x = 0; x < rules.width; ++x) {
            if (x + length <= rules.width)
                ships.push_back({{x, y}, length, false});
            if (y + length <= rules.height && length > 1)
                ships.push_back({{x, y}, length, true});
        }
    }
    return ships;
}

std::vector<Ship> placesOf(const Rules &rules)
{
    std::vector<Ship> places;
    for (const int length : rules.lengths())
        std::ranges::copy(placementsOf(length, rules), std::back_inserter(places));
    return places;
}

std::vector<Layout> allLayouts(const Rules &rules)
{
    std::vector<Layout> layouts(1);
    for (const int length : rules.ships) {
        const std::vector<Ship> placements = placementsOf(length, rules);
        for (const Layout &begun : std::exchange(layouts, {})) {
            for (const Ship &ship : placements) {
                if (std::ranges::none_of(begun, [&](const Ship &other) {
                        return clash(ship, other, rules.touching);
                    }))
                    layouts.emplace_back(begun).push_back(ship);
            }
        }
    }
    return layouts;
}

std::vector<Cell> cellsOf(const Rules &rules)
{
    std::vector<Cell> cells;
    cells.reserve(rules.area());
    for (int index = 0; index < rules.area(); ++index)
        cells.emplace_back(index % rules.width, index / rules.width);
    return cells;
}

} // namespace tf::battleship
