#include "views/sound/sound.h"

#include <QResource>
#include <QtEndian>

#include <array>

namespace tf {

QList<qint16> samplesOf(Sound sound)
{
    constexpr std::array names{"move",     "hit",     "kill",   "evolve",  "rune", "splash",
                               "blast",    "sinking", "launch", "capture", "loss", "your-turn",
                               "low-time", "victory", "defeat", "draw"};
    static_assert(names.size() == soundCount);
    constexpr int waveHeaderSize = 44;
    const QByteArray bytes = QResource(QString(":/sounds/%1.wav").arg(names.at(int(sound))))
                                 .uncompressedData()
                                 .mid(waveHeaderSize);
    QList<qint16> samples(bytes.size() / 2);
    qFromLittleEndian<qint16>(bytes.constData(), samples.size(), samples.data());
    return samples;
}

} // namespace tf
