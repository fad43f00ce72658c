#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/invite.h"
#include "controllers/table/time_source.h"
#include "model/core/game.h"

#include <QObject>

#include <memory>

namespace tf::club {

/// A club, kept in one folder and open on one port for as long as this exists.
class ClubServer : public QObject
{
    Q_OBJECT

public:
    /// The folder remembers the first three, for whenever they are not given.
    struct Options
    {
        std::optional<Endpoint>
            listening;                   ///< Port 0 is the one it had before, or else any free one.
        std::optional<Endpoint> address; ///< What the invites say. Port 0 is the one it listens on.
        QString name;
        /// It is listed on the local network, and organisers are asked about those who knock.
        bool isAnnounced = false;
    };

    /// Makes the club if the folder has none. The catalog must outlive it.
    static Expected<std::unique_ptr<ClubServer>> open(const QString &folder, const Catalog &catalog,
                                                      const Options &options,
                                                      TimeSource &time = TimeSource::real());
    ~ClubServer() override;

    QString name() const;
    Invite invite() const;
    Invite organisersInvite() const;
    /// Takes a connection that came by some other way than the port.
    void take(ChannelPtr channel);

signals:
    /// One line, with no secret in it.
    void logged(const QString &text);
};

} // namespace tf::club
