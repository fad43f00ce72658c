#pragma once

#include <QList>

namespace tf {

/// A kind of event that can be heard. resources/sounds/make_sounds.py makes a file for each.
enum class Sound {
    Move,
    Hit,
    Kill,
    Evolve,
    Rune,
    Splash,
    Blast,
    Sinking,
    Launch,
    Capture,
    Loss,
    // From here on, they call to the player, whatever the game.
    YourTurn,
    LowTime,
    Victory,
    Defeat,
    Draw,
};
inline constexpr int soundCount = int(Sound::Draw) + 1;

constexpr bool callsToThePlayer(Sound sound)
{
    return sound >= Sound::YourTurn;
}

/// One channel at the mixer's rate.
QList<qint16> samplesOf(Sound sound);

} // namespace tf
