#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/identity.h"
#include "controllers/network/wire/invite.h"

class QHostAddress;

namespace tf {

/// Dials the invite's host. The channel opens only if the host has the invite's key.
ChannelPtr dialTls(const Invite &invite);

/// Takes connections on a port for as long as it exists.
class Listener
{
public:
    using Handler = std::function<void(ChannelPtr)>;

    /// The handler gets each connection as it comes, even before its handshake.
    static Expected<std::unique_ptr<Listener>> open(const Endpoint &endpoint,
                                                    const Identity &identity, Handler handler);
    virtual ~Listener() = default;

    virtual quint16 port() const = 0;
};

/// Where others might reach a listener on this endpoint, the likeliest first.
QStringList addressesOf(const Endpoint &listening);
QStringList likeliestFirst(QList<QHostAddress> addresses);

} // namespace tf
