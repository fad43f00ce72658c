#pragma once

#include "model/base/expected.h"

#include <QByteArray>
#include <QString>

namespace tf {

/// What a host or a club tells its local network. It admits nobody.
struct Advert
{
    static constexpr qsizetype longestDatagram = 512;
    static constexpr int longestName = 48;

    QString name;
    QString game; ///< Empty for a club.
    quint16 port = 0;
    QString key;

    /// Trusts nothing in the datagram.
    static Expected<Advert> decode(const QByteArray &datagram);
    QByteArray encode() const;

    bool operator==(const Advert &) const = default;
};

} // namespace tf
