#include "model/games/battleship/bots/shelter.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/bots/knowledge.h"
#include "model/statistics/sample.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// For each cell, how many shots sooner than never the rival searched it. Shots beside a hit say
/// where a ship was, and nothing of the rival.
CellMap earlinessIn(const QList<Shot> &hunt, const Rules &rules)
{
    const double never = rules.area() / 2.5;
    CellMap earliness;
    CellSet besideHits;
    for (int searched = 0; const Shot &shot : hunt) {
        if (!besideHits.contains(shot.cell))
            earliness[shot.cell] = std::max(0.0, never - searched++);
        if (shot.answer != Answer::Miss)
            besideHits.addBerth({shot.cell}, Touching::Corners);
    }
    return earliness;
}

/// How much sooner than others of its length a ship in each place would have been found.
std::vector<double> exposuresIn(const QList<Shot> &hunt, const std::vector<Ship> &places,
                                const Rules &rules)
{
    const CellMap earliness = earlinessIn(hunt, rules);
    std::vector<double> exposures;
    std::array<Sample, longestSide + 1> byLength;
    for (const Ship &ship : places) {
        double &exposure = exposures.emplace_back();
        for (int index = 0; index < ship.length; ++index)
            exposure = std::max(exposure, earliness[ship.cell(index)]);
        byLength.at(ship.length).add(exposure);
    }
    for (std::size_t place = 0; place < places.size(); ++place)
        exposures[place] -= byLength.at(places[place].length).mean();
    return exposures;
}

} // namespace

Prior shelterFrom(const Rules &rules, std::span<const QList<Shot>> hunts)
{
    constexpr double fading = 0.85;
    constexpr double firstSlope = 0.4;
    const std::vector<Ship> places = placesOf(rules);
    std::vector<double> forecast(places.size());
    // The regression of each hunt on its forecast.
    double products = firstSlope * double(places.size());
    double squares = double(places.size());
    double games = 0;
    for (const QList<Shot> &hunt : hunts) {
        const std::vector<double> exposures = exposuresIn(hunt, places, rules);
        products *= fading;
        squares *= fading;
        games = games * fading + 1;
        for (std::size_t place = 0; place < places.size(); ++place) {
            products += forecast[place] * exposures[place];
            squares += forecast[place] * forecast[place];
            forecast[place] += (exposures[place] - forecast[place]) / games;
        }
    }

    const double boldness = 50.0 / rules.area();
    const double lean = boldness * std::clamp(products / squares, 0.0, 1.0);
    const Prior good = HidingWeights::fittedFor(rules).prior(rules);
    return {rules, [&, place = std::size_t{0}](const Ship &ship) mutable {
                return good.weightOf(ship) * portable::exp(-lean * forecast[place++]);
            }};
}

} // namespace tf::battleship
