#include "views/games/evopawness/sounds.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"

namespace tf::evopawness {

QList<Sound> soundsOf(const Frame &frame)
{
    QList<Sound> sounds;
    for (const Event &event : EventsOf<EvoPawness>::unwrap(*frame.lastEvents)) {
        switch (event.type) {
        case Event::Type::Activated:
        case Event::Type::Moved:
            sounds << Sound::Move;
            break;
        case Event::Type::Hit:
            sounds << (event.after.isAlive() ? Sound::Hit : Sound::Kill);
            break;
        case Event::Type::Evolved:
            sounds << Sound::Evolve;
            break;
        case Event::Type::Collected:
            sounds << Sound::Rune;
            break;
        case Event::Type::Passed:
        case Event::Type::Wave:
        case Event::Type::Affected:
            break;
        }
    }
    return sounds;
}

} // namespace tf::evopawness
