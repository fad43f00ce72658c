#include "model/games/battleship/rules/ship.h"

#include <algorithm>

namespace tf::battleship {

bool clash(const Ship &first, const Ship &second, Touching touching)
{
    const QRect one = first.rect();
    const QRect other = second.rect();
    const int across = std::max({0, one.left() - other.right(), other.left() - one.right()});
    const int down = std::max({0, one.top() - other.bottom(), other.top() - one.bottom()});
    if (touching == Touching::Never)
        return across <= 1 && down <= 1;
    return across + down <= (touching == Touching::Corners ? 1 : 0);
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
