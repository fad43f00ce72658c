#include "model/items/betelgeuse/intelligence.h"

#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/belief.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// For each star, the turn of its last capture, or 0.
std::vector<int> captureTurns(int stars, std::span<const HistoryEntry> past)
{
    std::vector<int> turns(stars);
    for (const HistoryEntry &entry : past) {
        for (const Event &event : EventsOf<Betelgeuse>::unwrap(*entry.events)) {
            if (const auto *conquest = std::get_if<Conquest>(&event.news))
                turns[conquest->star] = entry.turn;
            else if (const auto *battle = std::get_if<Battle>(&event.news);
                     battle && battle->isCapture())
                turns[battle->star] = entry.turn;
        }
    }
    return turns;
}

} // namespace

Intelligence::Intelligence(const View &view, std::span<const HistoryEntry> past)
    : m_sky(believedSky(view)), m_news(view.stars.size())
{
    if (!view.isFogged())
        return;
    const std::vector<int> takenOn = captureTurns(view.starCount(), past);
    for (int star = 0; star < view.starCount(); ++star) {
        if (!view.stars[star].isInSight())
            reckon(view, star, takenOn[star]);
    }
}

void Intelligence::reckon(const View &view, int index, int takenOn)
{
    const int seenOn = view.stars[index].sighting.value_or(Sighting()).turn;
    Star &star = m_sky.stars[index];
    if (star.owner == neutral) {
        m_news[index].turn = seenOn;
        return;
    }
    const int harvests = view.rules.harvests(takenOn + 1, view.turn - 1);
    const int dealt = star.dealtProduction();
    star.grown = std::min(view.rules.growth, harvests);
    star.production = dealt + star.grown;

    const bool isGuess = !hasEvidenceOf(view, index) || seenOn < takenOn;
    m_news[index] = {isGuess ? takenOn : seenOn, isGuess};
    // Few survive a capture, and players seldom leave more than two harvests at a star.
    if (isGuess && (takenOn > 0 || harvests > 0))
        star.ships = std::min(star.ships, dealt / 2 + star.production * std::min(harvests, 2));
}

} // namespace tf::betelgeuse
