#pragma once

#include "controllers/client/requests.h"
#include "controllers/network/host/reception.h"
#include "controllers/network/wire/rate_limit.h"

namespace tf {

/// The host's end of one guest that has joined. It holds the guest to the limits of the wire.
class Guest : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<Status(Guest &, const Request &)>;

    Guest(ChannelPtr channel, const request::Join &request, std::optional<int> seat,
          Handler handler);

    std::optional<int> seat; ///< None for a watcher.
    const QString name;

    void send(const QByteArray &line) const;
    void dismiss(const QString &cause);
    bool isGone() const { return !m_channel; }
    /// Once the game is over: whether it has said so, or is there and is not one to say.
    bool hasResult() const { return m_hasSaidDone || (!m_keepsInTouch && !isGone()); }
    void forgetResult() { m_hasSaidDone = false; }

signals:
    /// It has gone, or has the result.
    void changed();

private:
    void read(const QByteArray &line);
    Status carryOut(const Request &request);
    void drop();

    ChannelPtr m_channel;
    Handler m_handler;
    bool m_keepsInTouch;
    bool m_hasSaidDone = false;
    RateLimit m_remarks{10, std::chrono::seconds(1)};
    RateLimit m_refusals{100, std::chrono::milliseconds(100)};
    QTimer m_silence;
};

} // namespace tf
