#include "views/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tf {
namespace {

constexpr int mostVoices = 3;
constexpr qsizetype gapBetweenSounds = Mixer::sampleRate * 120 / 1000;
constexpr qsizetype gapBeforeACall = Mixer::sampleRate * 300 / 1000;

/// Rounds the loudest peaks off, where cutting them would crackle.
qint16 limited(double sample)
{
    constexpr double ceiling = std::numeric_limits<qint16>::max();
    constexpr double knee = 0.7 * ceiling;
    const double excess = std::abs(sample) - knee;
    if (excess <= 0)
        return qint16(sample);
    return qint16(
        std::copysign(knee + (ceiling - knee) * std::tanh(excess / (ceiling - knee)), sample));
}

} // namespace

void Mixer::play(const QList<Sound> &sounds, double gain)
{
    const std::scoped_lock lock(m_mutex);
    for (const Sound sound : sounds) {
        if (hasRoomFor(sound))
            m_voices.push_back({sound, samplesOf(sound), gain, -waitFor(sound)});
    }
}

void Mixer::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

void Mixer::render(std::span<qint16> buffer)
{
    const std::scoped_lock lock(m_mutex);
    for (qint16 &sample : buffer) {
        double sum = 0;
        for (Voice &voice : m_voices)
            sum += voice.gain * voice.samples.value(voice.position++);
        sample = limited(sum);
    }
    std::erase_if(m_voices,
                  [](const Voice &voice) { return voice.position >= voice.samples.size(); });
}

bool Mixer::hasRoomFor(Sound sound) const
{
    const bool isStillRinging = std::ranges::any_of(m_voices, [sound](const Voice &voice) {
        return voice.sound == sound && voice.position < voice.samples.size() / 2;
    });
    return !isStillRinging && (callsToThePlayer(sound) || m_voices.size() < mostVoices);
}

/// Sounds that begin together are heard as one.
qsizetype Mixer::waitFor(Sound sound) const
{
    if (m_voices.empty())
        return 0;
    const qsizetype gap = callsToThePlayer(sound) ? gapBeforeACall : gapBetweenSounds;
    return std::max(qsizetype(0), gap - m_voices.back().position);
}

} // namespace tf
