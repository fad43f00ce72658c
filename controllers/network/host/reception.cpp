#include "controllers/network/host/reception.h"

#include "controllers/network/nearby/door.h"
#include "controllers/protocol/message_json.h"
#include "model/base/json.h"

namespace tf {

Expected<QJsonObject> parseGuestLine(const QByteArray &line)
{
    if (line.size() > longestGuestLine)
        return Error{Tr::tr("a line may have at most %1 KiB").arg(longestGuestLine >> 10)};
    return parseJsonObject(line);
}

void turnAway(ChannelPtr channel, const QString &cause)
{
    channel->sendJson(messageJson(message::Refused{.reason = cause, .isFinal = true}));
}

Reception::Reception(Handler handler, int room) : m_handler(std::move(handler)), m_room(room)
{
    m_nextDeadline.setSingleShot(true);
    m_nextDeadline.setTimerType(Qt::PreciseTimer);
    connect(&m_nextDeadline, &QTimer::timeout, this, &Reception::dropOverdue);
}

void Reception::take(ChannelPtr channel)
{
    if (std::ssize(m_waiting) >= m_room)
        makeRoom();
    const Channel *arrived = channel.get();
    connect(arrived, &Channel::received, this,
            [this, arrived](const QByteArray &line) { hear(release(arrived), line); });
    connect(arrived, &Channel::lost, this, [this, arrived] { release(arrived); });
    m_waiting.push_back({std::move(channel), QDeadlineTimer(longestWait)});
    dropOverdue();
}

ChannelPtr Reception::release(const Channel *channel)
{
    const auto arrival = std::ranges::find_if(
        m_waiting, [channel](const Arrival &each) { return each.channel.get() == channel; });
    ChannelPtr released = std::move(arrival->channel);
    m_waiting.erase(arrival);
    released->disconnect(this);
    return released;
}

void Reception::hear(ChannelPtr channel, const QByteArray &line)
{
    const auto object = parseGuestLine(line);
    if (m_door && object && object->value("op") == Door::op)
        m_door->take(std::move(channel), *object);
    else
        m_handler(std::move(channel), object);
}

void Reception::makeRoom()
{
    QHash<QString, int> counts;
    for (const Arrival &arrival : m_waiting)
        ++counts[arrival.channel->peer()];
    m_waiting.erase(std::ranges::max_element(
        m_waiting, {}, [&](const Arrival &arrival) { return counts[arrival.channel->peer()]; }));
}

void Reception::dropOverdue()
{
    m_waiting.remove_if([](const Arrival &arrival) { return arrival.deadline.hasExpired(); });
    if (!m_waiting.empty())
        m_nextDeadline.start(int(m_waiting.front().deadline.remainingTime()));
}

} // namespace tf
