#include "app/python/bindings/sky.h"

#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/rules/odds.h"

#include <cmath>

using namespace pybind11::literals;

namespace tf::python {
namespace {

betelgeuse::View starsInView(const HeldGame &game)
{
    if (game.played.game().id != "betelgeuse")
        throw py::value_error(py::str("{} has no sky").format(game.played.game().title));
    return ViewOf<betelgeuse::Betelgeuse>::unwrap(*moversView(game.played));
}

py::tuple starOf(const betelgeuse::Star &star, int index)
{
    const auto owner = star.owner == betelgeuse::neutral ? std::nullopt : std::optional(star.owner);
    return py::make_tuple(index + 1, owner, star.ships, star.production, star.defence);
}

py::list forecastOf(const HeldGame &game, std::optional<int> turns)
{
    constexpr int longestForecast = 1000;
    if (turns && (*turns < 0 || *turns > longestForecast))
        throw py::value_error(py::str("turns must be 0 to {}").format(longestForecast));
    const betelgeuse::View view = starsInView(game);
    const betelgeuse::Sky sky = believedSky(view);
    betelgeuse::Forecast forecast;
    forecast.compute(sky, view.rules, turns.value_or(0));
    py::list stars;
    for (int index = 0; index < sky.starCount(); ++index) {
        betelgeuse::Star star = sky.stars[index];
        if (turns) {
            star.owner = forecast.at(index, *turns).owner;
            star.ships = forecast.at(index, *turns).ships;
        }
        stars.append(starOf(star, index));
    }
    return stars;
}

std::vector<std::vector<int>> travelTimesOf(const HeldGame &game)
{
    const betelgeuse::View view = starsInView(game);
    std::vector<std::vector<int>> times;
    for (const betelgeuse::SeenStar &from : view.stars) {
        std::vector<int> &row = times.emplace_back();
        for (const betelgeuse::SeenStar &to : view.stars)
            row.push_back(&from == &to ? 0 : betelgeuse::travelTime(from.place, to.place));
    }
    return times;
}

double captureChanceOf(int attackers, int defenders, double defence)
{
    if (std::min(attackers, defenders) < 0
        || std::max(attackers, defenders) > betelgeuse::largestReserve)
        throw py::value_error(py::str("ships must be 0 to {}").format(betelgeuse::largestReserve));
    if (std::isnan(defence) || defence < 0 || defence >= 1)
        throw py::value_error("defence must be at least 0, and less than 1");
    return betelgeuse::captureChance(attackers, defenders, defence);
}

} // namespace

void defineSky(py::module_ &module)
{
    module.def("forecast", forecastOf, "game"_a, "turns"_a);
    module.def("travel_times", travelTimesOf, "game"_a);
    module.def("capture_chance", captureChanceOf, "attackers"_a, "defenders"_a, "defence"_a);
}

} // namespace tf::python
