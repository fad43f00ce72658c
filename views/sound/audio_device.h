#pragma once

#include <QtGlobal>

namespace tf {

class Mixer;

/// The machine's sound output, which plays from a mixer for as long as this exists. It is reached
/// through SDL2, loaded on first use: linking it would load dozens of libraries at every start.
class AudioDevice
{
public:
    /// Can take a while, as it waits for the sound server.
    explicit AudioDevice(Mixer &mixer);
    ~AudioDevice();
    Q_DISABLE_COPY_MOVE(AudioDevice)

    /// False on a machine with no sound device, or no SDL2.
    bool isOpen() const { return m_id != 0; }

private:
    quint32 m_id = 0;
};

} // namespace tf
