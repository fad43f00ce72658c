#include "controllers/server/base/connection.h"

#include "controllers/protocol/club/message_json.h"
#include "model/base/json.h"

#include <QPointer>

namespace tf::club {

/// One table's share of the connection.
class Connection::TableEnd final : public Channel
{
public:
    TableEnd(Connection &connection, Id table) : m_connection(&connection), m_table(table) {}

    void send(const QByteArray &line) override
    {
        if (isCurrent())
            m_connection->post(lineFromTable(m_table, line));
    }
    QString peer() const override { return {}; }

private:
    bool isCurrent() const { return m_connection && m_connection->tableChannel(m_table) == this; }
    void close() override
    {
        if (isCurrent())
            m_connection->m_tables.remove(m_table);
        deleteLater();
    }

    QPointer<Connection> m_connection;
    Id m_table;
};

Connection::Connection(ChannelPtr channel, Member member, const Enter &request)
    : member(std::move(member)), peer(channel->peer()), wantsCards(request.wantsCards),
      wantsLobby(request.wantsLobby), m_channel(std::move(channel))
{
    if (request.keepsInTouch && !peer.isEmpty())
        m_silentSeconds = 0;
    connect(m_channel.get(), &Channel::lost, this, &Connection::lost);
    connect(m_channel.get(), &Channel::received, this, [this](const QByteArray &line) {
        if (m_silentSeconds)
            m_silentSeconds = 0;
        emit received(line);
    });
}

Connection::~Connection()
{
    stopListening();
}

void Connection::tell(const Message &message)
{
    post(jsonText(toJson(message)));
}

void Connection::post(const QByteArray &line)
{
    m_waiting << line;
    if (m_waiting.size() == 1)
        emit posted();
}

void Connection::refuse(const QJsonObject &asked, Refusal refusal)
{
    constexpr int longestOp = 20;
    refusal.op = asked["op"].toString().left(longestOp);
    QJsonObject event = toJson(refusal);
    event["n"] = asked["n"].isDouble() ? asked["n"] : QJsonValue();
    const qint64 table = asked["table"].toInteger();
    if (table > 0 && table <= highestSerial && refusal.op != Collect::op
        && refusal.op != EndTable::op)
        event["table"] = table;
    post(jsonText(event));
}

void Connection::flush()
{
    m_isWelcomed = true;
    if (!m_waiting.isEmpty())
        m_channel->sendAll(std::exchange(m_waiting, {}));
}

bool Connection::discard()
{
    m_waiting.clear();
    return m_isWelcomed;
}

ChannelPtr Connection::openTable(Id table)
{
    closeTable(table);
    ChannelPtr end(new TableEnd(*this, table));
    m_tables.insert(table, end.get());
    return end;
}

void Connection::closeTable(Id table)
{
    if (Channel *end = m_tables.take(table))
        emit end->lost({}, false);
}

void Connection::stopListening()
{
    m_channel->disconnect(this);
    for (const Id table : openTables())
        closeTable(table);
}

bool Connection::hasFallenSilent()
{
    constexpr int longestSilence = 30;
    return m_silentSeconds && ++*m_silentSeconds > longestSilence;
}

} // namespace tf::club
