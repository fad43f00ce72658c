#pragma once

#include "controllers/server/base/connection.h"

#include <QPointer>

#include <map>
#include <vector>

namespace tf::club {

/// The members who are connected. Each has one connection.
class Hall : public QObject
{
    Q_OBJECT

public:
    using Filter = std::function<bool(const Connection &)>;

    /// In place of the member's older one.
    Connection &admit(ChannelPtr channel, const Member &member, const Enter &request);
    /// It closes at the next flush, once it has been told any cause.
    void dismiss(Connection &connection, const QString &cause = {}, bool isPassing = false);
    /// Is called each second.
    void dropTheSilent();

    /// Null for a member who is not here.
    Connection *find(Id member) const;
    /// The earliest members first.
    QList<Connection *> connections(qsizetype most = -1) const;
    int count() const { return int(m_present.size()); }
    int countFrom(const QString &peer) const { return m_countsByPeer.value(peer); }
    void tellAll(const Message &message, const Filter &reaches = {}) const;

    void flush();
    /// Drops all that waits to be sent. Whoever was about to be welcomed or dismissed is told the
    /// cause instead, and to come back.
    void discard(const QString &cause);

signals:
    void received(tf::club::Connection &connection, const QByteArray &line);
    /// Something waits for the next flush.
    void posted();
    /// Not for a member who is here on a newer connection.
    void left(tf::club::Id member);

private:
    void retire(Connection &connection, const QString &cause, bool isPassing);

    std::map<Id, std::unique_ptr<Connection>> m_present;
    std::vector<std::unique_ptr<Connection>> m_leaving;
    QList<Connection *> m_withMail;
    QHash<QString, int> m_countsByPeer;
};

} // namespace tf::club
