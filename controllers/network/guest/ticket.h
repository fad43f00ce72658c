#pragma once

#include "controllers/network/wire/invite.h"

#include <QFileInfo>
#include <QJsonObject>

namespace tf {

/// What a guest keeps of a game, to come back to it. Only its owner can read the file.
struct Ticket
{
    Invite invite;
    QString name;
    QJsonObject cachedPosition; ///< The position as it was last seen.

    static QFileInfoList list();
    static bool isOne(const QString &path);
    static Expected<Ticket> load(const QString &path);

    QString path() const;
    Status save() const;
};

} // namespace tf
