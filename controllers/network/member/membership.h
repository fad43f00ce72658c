#pragma once

#include "controllers/network/wire/invite.h"

#include <QList>

namespace tf::club {

/// What a member's program keeps of a club, to come back to it. Only its owner can read the file.
struct Membership
{
    Invite invite; ///< As it was given. Its token is dropped once the club has taken it.
    QString name;
    bool isBot = false;
    QString secret; ///< Empty until the club has welcomed the member.
    QString club;   ///< Its name, likewise.

    /// A person's, by the clubs' names. A file that cannot be read adds a warning.
    static QList<Membership> list(QStringList *warnings = nullptr);
    /// The one that is kept for the invite's club, with the invite's address and token; or else a
    /// new one. A person has one at each club, and a bot has one for each name.
    static Expected<Membership> at(const Invite &invite, const QString &name, bool isBot);

    /// Whoever has this is the member, on any machine.
    Invite personalLink() const { return {invite.host, invite.key, secret}; }
    QString path() const;
    Status save() const;
    Status remove() const;
};

} // namespace tf::club
