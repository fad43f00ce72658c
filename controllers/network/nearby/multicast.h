#pragma once

#include "controllers/network/wire/invite.h"

#include <QHostAddress>
#include <QNetworkInterface>

namespace tf {

/// Where adverts are sent, on the UDP port of the same number as the default TCP one.
QHostAddress advertGroup();

/// One local network, and this machine's address on it.
struct LocalNetwork
{
    QNetworkInterface card;
    QHostAddress address;
};

/// Those on which a listener can be reached. Adverts are sent and heard on no others, so a program
/// that listens on the loopback stays there.
QList<LocalNetwork> networksOf(const Endpoint &listening);

} // namespace tf
