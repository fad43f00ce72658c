#include "views/sound/speaker.h"

namespace tf {

Speaker::Speaker()
{
    m_worker.setMaxThreadCount(1);
    // SDL keeps data for the thread that starts it, and frees it only if that thread stops it.
    m_worker.setExpiryTimeout(-1);
    m_silence.setSingleShot(true);
    m_silence.setInterval(std::chrono::seconds(30));
    // A device that would not open is forgotten too, so one that is plugged in later is found.
    connect(&m_silence, &QTimer::timeout, this, &Speaker::releaseDevice);
}

Speaker::~Speaker()
{
    releaseDevice();
}

void Speaker::play(const QList<Sound> &sounds, double gain)
{
    m_silence.start();
    m_mixer.play(sounds, gain);
    m_worker.start([this] { openDevice(); });
}

void Speaker::openDevice()
{
    if (!m_device)
        m_device.emplace(m_mixer);
    if (!m_device->isOpen())
        m_mixer.clear();
}

void Speaker::releaseDevice()
{
    m_worker.start([this] { m_device.reset(); });
}

} // namespace tf
