#pragma once

#include "views/sound/sound.h"

#include <mutex>
#include <span>
#include <vector>

namespace tf {

/// Adds up the sounds that are playing. One that has begun is always heard to its end; when play
/// is too quick to follow, it is new ones that are left out. Any thread may use it.
class Mixer
{
public:
    static constexpr int sampleRate = 22050;

    /// Plays the sounds one after another. A gain of 1 leaves them as loud as they are.
    void play(const QList<Sound> &sounds, double gain);
    void clear();
    /// Fills the buffer with what is to be heard next.
    void render(std::span<qint16> buffer);

private:
    struct Voice
    {
        Sound sound;
        QList<qint16> samples;
        double gain = 1;
        qsizetype position = 0; ///< Below zero while it waits to begin.
    };

    bool hasRoomFor(Sound sound) const;
    qsizetype waitFor(Sound sound) const;

    std::mutex m_mutex;
    std::vector<Voice> m_voices;
};

} // namespace tf
