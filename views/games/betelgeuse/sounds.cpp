#include "views/games/betelgeuse/sounds.h"

#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// Only the listener's own fortunes are heard. Whoever watches bots alone follows them all.
bool isListener(int seat, const Frame &frame)
{
    if (seat == neutral)
        return false;
    if (const auto viewer = frame.viewer.seat())
        return seat == *viewer;
    const auto isHuman = [](const Seat &each) { return each.player.isHuman(); };
    return isHuman(frame.seats[seat]) || std::ranges::none_of(frame.seats, isHuman);
}

std::optional<Sound> soundOf(const Battle &battle, const Frame &frame)
{
    if (isListener(battle.attacker, frame))
        return battle.isCapture() ? Sound::Capture : Sound::Hit;
    if (isListener(battle.defender, frame))
        return battle.isCapture() ? Sound::Loss : Sound::Hit;
    return std::nullopt;
}

std::optional<Sound> soundOf(const Event &event, const Frame &frame)
{
    if (const auto *battle = std::get_if<Battle>(&event.news))
        return soundOf(*battle, frame);
    if (const auto *conquest = std::get_if<Conquest>(&event.news);
        conquest && isListener(conquest->owner, frame))
        return Sound::Capture;
    if (const auto *news = std::get_if<FleetNews>(&event.news);
        news && news->type == FleetNews::Type::Launched && isListener(news->fleet.owner, frame))
        return Sound::Launch;
    return std::nullopt;
}

} // namespace

QList<Sound> soundsOf(const Frame &frame)
{
    QList<Sound> sounds;
    for (const Event &event : EventsOf<Betelgeuse>::unwrap(*frame.lastEvents)) {
        if (const auto sound = soundOf(event, frame); sound && !sounds.contains(*sound))
            sounds << *sound;
    }
    return sounds;
}

} // namespace tf::betelgeuse
