#include "model/games/evopawness/bots/personality.h"

#include <array>

namespace tf::evopawness {

const Personality &personalityOf(Level level)
{
    // Up to `casual`, the noise drowns nearly all that a bot knows about a board.
    static const std::array<Personality, allLevels.size() - 1> personalities{{
        {.noise = 20'000, .sight = 1, .tastes = {.march = 16'000}},
        {.noise = 5000,
         .sight = 1,
         .tastes = {.strike = 6000, .knight = -8000, .rook = -8000, .bishop = -8000}},
        {.noise = 10'000, .vigilance = 40'000, .tastes = {.rune = 7000}},
        {.noise = 3000, .vigilance = 14'000, .tastes = {.charge = 1200, .knight = 2500}},
        {.noise = 700, .vigilance = 5000, .tastes = {.thrift = 1100}},
        {.noise = 200, .vigilance = 1200, .tastes = {.home = 100, .rook = 350}},
        {.nodes = 300, .noise = 60, .vigilance = 400, .tastes = {.bishop = 400}},
        {.nodes = 2500, .noise = 40, .vigilance = 100, .tastes = {.knight = -200, .queen = 1200}},
        // Even a little noise after the opening costs it over 40 Elo at a few hundred nodes.
        {.nodes = std::nullopt, .openingNoise = 30, .sidelines = 0, .sway = 12},
    }};
    return personalities.at(indexOf(level) - 1);
}

} // namespace tf::evopawness
