#pragma once

#include "controllers/network/wire/channel.h"
#include "model/base/expected.h"

#include <QDeadlineTimer>
#include <QJsonObject>
#include <QTimer>

#include <list>

namespace tf {

class Door;

Expected<QJsonObject> parseGuestLine(const QByteArray &line);
/// Tells a guest why not, and that trying again is no use.
void turnAway(ChannelPtr channel, const QString &cause);

/// Holds new connections until they say who they are.
class Reception : public QObject
{
public:
    static constexpr int mostWaiting = 128;
    static constexpr std::chrono::seconds longestWait{10};
    /// Gets each connection with its first line.
    using Handler = std::function<void(ChannelPtr, const Expected<QJsonObject> &)>;

    explicit Reception(Handler handler, int room = mostWaiting);

    /// When it is full, whoever has waited longest from the busiest machine makes room.
    void take(ChannelPtr channel);
    /// Those who knock are passed on to it.
    void setDoor(Door *door) { m_door = door; }

private:
    struct Arrival
    {
        ChannelPtr channel;
        QDeadlineTimer deadline;
    };

    ChannelPtr release(const Channel *channel);
    void hear(ChannelPtr channel, const QByteArray &line);
    void makeRoom();
    void dropOverdue();

    Handler m_handler;
    int m_room;
    Door *m_door = nullptr;
    std::list<Arrival> m_waiting; ///< The earliest first.
    QTimer m_nextDeadline;
};

} // namespace tf
