#include "controllers/server/base/hall.h"

#include "controllers/protocol/club/message_json.h"
#include "model/base/json.h"

namespace tf::club {

Connection &Hall::admit(ChannelPtr channel, const Member &member, const Enter &request)
{
    if (Connection *older = find(member.id))
        retire(*older, tr("you have entered again from another connection"), false);
    Connection *connection =
        (m_present[member.id] = std::make_unique<Connection>(std::move(channel), member, request))
            .get();
    ++m_countsByPeer[connection->peer];
    connect(connection, &Connection::received, this,
            [this, connection](const QByteArray &line) { emit received(*connection, line); });
    connect(connection, &Connection::lost, this, [this, connection] { dismiss(*connection); });
    connect(connection, &Connection::posted, this, [this, connection] {
        m_withMail << connection;
        emit posted();
    });
    return *connection;
}

void Hall::dismiss(Connection &connection, const QString &cause, bool isPassing)
{
    if (find(connection.member.id) != &connection)
        return;
    retire(connection, cause, isPassing);
    emit left(connection.member.id);
}

void Hall::retire(Connection &connection, const QString &cause, bool isPassing)
{
    connection.stopListening();
    if (!cause.isEmpty())
        connection.tell(Refusal{.reason = cause, .isFinal = true, .isPassing = isPassing});
    if (--m_countsByPeer[connection.peer] == 0)
        m_countsByPeer.remove(connection.peer);
    m_leaving.push_back(std::move(m_present.extract(connection.member.id).mapped()));
    emit posted();
}

void Hall::dropTheSilent()
{
    for (Connection *connection : connections()) {
        if (connection->hasFallenSilent())
            dismiss(*connection);
    }
}

Connection *Hall::find(Id member) const
{
    const auto found = m_present.find(member);
    return found == m_present.end() ? nullptr : found->second.get();
}

QList<Connection *> Hall::connections(qsizetype most) const
{
    QList<Connection *> all;
    for (auto each = m_present.begin(); each != m_present.end() && all.size() != most; ++each)
        all << each->second.get();
    return all;
}

void Hall::tellAll(const Message &message, const Filter &reaches) const
{
    const QByteArray line = jsonText(toJson(message));
    for (const auto &[member, connection] : m_present) {
        if (!reaches || reaches(*connection))
            connection->post(line);
    }
}

void Hall::flush()
{
    for (Connection *connection : std::exchange(m_withMail, {}))
        connection->flush();
    m_leaving.clear();
}

void Hall::discard(const QString &cause)
{
    const Refusal comeBack{.reason = cause, .isFinal = true, .isPassing = true};
    for (Connection *connection : std::exchange(m_withMail, {})) {
        if (!connection->discard() || find(connection->member.id) != connection) {
            dismiss(*connection);
            connection->tell(comeBack);
        }
    }
}

} // namespace tf::club
