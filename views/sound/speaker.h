#pragma once

#include "views/sound/audio_device.h"
#include "views/sound/mixer.h"

#include <QThreadPool>
#include <QTimer>

#include <optional>

namespace tf {

/// Plays sounds aloud, and never keeps its caller waiting. It holds the sound device only while
/// there is something to hear, so that an idle window uses no processor time.
class Speaker : public QObject
{
public:
    Speaker();
    ~Speaker() override;

    void play(const QList<Sound> &sounds, double gain);

private:
    void openDevice();
    void releaseDevice();

    Mixer m_mixer;
    std::optional<AudioDevice> m_device; ///< Only the worker touches it.
    QTimer m_silence;
    QThreadPool m_worker; ///< Last, so that it has finished before the rest goes.
};

} // namespace tf
