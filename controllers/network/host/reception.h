#pragma once

#include "controllers/network/wire/channel.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <list>
#include <optional>

namespace tf {

/// A guest's first line.
struct JoinRequest
{
    QString token;
    QString name;
    /// It pings, and says when it has the result, so its silence means that it is gone.
    bool keepsInTouch = false;
    std::optional<qint64> lastHeard; ///< It wants the chat since that remark.
};

/// Tells a guest why not, and that trying again is no use.
void turnAway(ChannelPtr channel, const QString &cause);

/// Holds new connections until they say who they are.
class Reception : public QObject
{
public:
    static constexpr int mostWaiting = 128;
    static constexpr std::chrono::seconds longestWait{10};
    using Handler = std::function<void(ChannelPtr, const JoinRequest &)>;

    explicit Reception(Handler handler);

    /// When it is full, whoever has waited longest from the busiest machine makes room.
    void take(ChannelPtr channel);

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
    std::list<Arrival> m_waiting; ///< The earliest first.
    QTimer m_nextDeadline;
};

} // namespace tf
