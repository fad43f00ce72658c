#pragma once

#include "controllers/network/host/reception.h"
#include "controllers/network/nearby/door.h"
#include "controllers/network/wire/invite.h"
#include "controllers/network/wire/rate_limit.h"
#include "controllers/server/base/context.h"

#include <map>

namespace tf::club {

/// Decides who comes in: it keeps the invites, makes members, and knows them again.
class Entrance : public QObject
{
    Q_OBJECT

public:
    Entrance(Context &club, const QString &key, TimeSource &outside);

    void take(ChannelPtr channel) { m_reception.take(std::move(channel)); }
    /// Where the invites lead.
    void setAddress(const Endpoint &address) { m_address = address; }
    /// Whether people from the local network may knock.
    void setDoorOpen(bool isOpen) { m_door.setOpen(isOpen); }

    Invite invite() const { return linkWith(m_club.file->setting("invite").toString()); }
    Invite organisersInvite() const
    {
        return linkWith(m_club.file->setting("organiser").toString());
    }
    Invite linkWith(const QString &token) const { return {m_address, m_key, token}; }
    void replaceInvites();
    Status answer(const Admit &asked);
    /// Tells an organiser of the invites, and of who is knocking.
    void brief(Connection &connection) const;

signals:
    /// The member has been told its welcome, and nothing more.
    void entered(tf::club::Connection &connection, const tf::club::Enter &request);

private:
    void hear(ChannelPtr channel, const Expected<QJsonObject> &line);
    std::optional<Refusal> admit(ChannelPtr &channel, const Enter &request);
    std::optional<Refusal> checkRoom(const QString &peer) const;
    std::optional<Refusal> checkNewcomer(const Enter &request, const QString &peer);
    bool isToken(const QString &token, const QString &setting) const;
    void briefOrganisers() const;

    Context &m_club;
    QString m_key;
    Endpoint m_address;
    std::map<QString, RateLimit> m_newcomers; ///< By address.
    Door m_door;
    Reception m_reception;
};

} // namespace tf::club
