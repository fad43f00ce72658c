#include "views/games/battleship/sounds.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"

namespace tf::battleship {

QList<Sound> soundsOf(const Frame &frame)
{
    QList<Sound> sounds;
    for (const Event &event : EventsOf<Battleship>::unwrap(*frame.lastEvents)) {
        if (!event.shot)
            sounds << Sound::Move;
        else if (event.shot->answer == Answer::Miss)
            sounds << Sound::Splash;
        else
            sounds << (event.shot->answer == Answer::Sunk ? Sound::Sinking : Sound::Blast);
    }
    return sounds;
}

} // namespace tf::battleship
