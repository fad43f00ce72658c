#pragma once

#include "controllers/network/host/reception.h"
#include "controllers/network/wire/rate_limit.h"
#include "model/base/json.h"

namespace tf {

/// The host's end of one guest that has joined. It holds the guest to the limits of the wire.
class Guest : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<Status(Guest &, const QString &op, JsonFields &)>;

    Guest(ChannelPtr channel, const JoinRequest &request, std::optional<int> seat, bool isWatcher,
          Handler handler);

    std::optional<int> seat;
    const bool isWatcher; ///< The host's own screen is none, even between its seats.
    const QString name;

    void send(const QByteArray &line) const;
    void dismiss(const QString &cause);
    bool isGone() const { return !m_channel; }
    /// Once the game is over: whether it has said so, or is there and is not one to say.
    bool hasResult() const { return m_hasSaidDone || (!m_keepsInTouch && !isGone()); }
    void forgetResult() { m_hasSaidDone = false; }
    bool maySpeak() { return m_remarks.take(); }

signals:
    /// It has gone, or has the result.
    void changed();

private:
    void read(const QByteArray &line);
    Status carryOut(const QString &op, JsonFields &fields);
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
