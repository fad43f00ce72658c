#pragma once

#include "controllers/network/wire/channel.h"
#include "controllers/protocol/club/messages.h"
#include "controllers/server/store/member_store.h"

#include <QHash>

namespace tf::club {

/// The club's end of one member that has entered. What it is told waits until flush().
class Connection : public QObject
{
    Q_OBJECT

public:
    Connection(ChannelPtr channel, Member member, const Enter &request);
    ~Connection() override;

    Member member;
    const QString peer;
    const bool wantsCards;
    const bool wantsLobby;

    void tell(const Message &message);
    void post(const QByteArray &line);
    /// `asked` is the line that is refused, as far as it could be read.
    void refuse(const QJsonObject &asked, Refusal refusal);
    void flush();
    /// Drops what is waiting. False if the welcome was among it.
    bool discard();

    /// A channel for the guests of that table to talk through, in place of any earlier one.
    ChannelPtr openTable(Id table);
    /// Null unless the table is open.
    Channel *tableChannel(Id table) const { return m_tables.value(table); }
    QList<Id> openTables() const { return m_tables.keys(); }
    void closeTable(Id table);
    /// Hears nothing more, and leaves every table.
    void stopListening();

    /// Counts a second. True once a member who promised to ping has been silent for too long.
    bool hasFallenSilent();

signals:
    void received(const QByteArray &line);
    void lost();
    /// The first line since the last flush is waiting.
    void posted();

private:
    class TableEnd;

    ChannelPtr m_channel;
    QByteArrayList m_waiting;
    bool m_isWelcomed = false;
    QHash<Id, Channel *> m_tables;
    std::optional<int> m_silentSeconds;
};

} // namespace tf::club
