#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/invite.h"

namespace tf {

/// Asks a host or a club for an invite. It ends with admitted() or failed().
class Knocker : public QObject
{
    Q_OBJECT

public:
    /// The invite lacks its token. The channel is one that has just been dialled there.
    Knocker(ChannelPtr channel, Invite invite, const QString &name);

signals:
    /// The host's screen shows the same.
    void codeAgreed(const QString &code);
    void admitted(const tf::Invite &invite);
    void failed(const QString &cause);

private:
    void hear(const QByteArray &line);
    void reveal(const QString &hostNonce);
    void takeToken(const QString &token);
    void fail(const QString &cause);

    ChannelPtr m_channel;
    Invite m_invite;
    QString m_nonce = newToken();
    bool m_hasRevealed = false;
};

} // namespace tf
