#pragma once

#include "controllers/client/requests.h"
#include "controllers/network/guest/backlog.h"
#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/rate_limit.h"
#include "controllers/protocol/message_json.h"
#include "model/base/expected.h"

#include <QTimer>

#include <optional>

namespace tf {

/// A guest's hold on its place at a host. It joins, joins again whenever the connection is lost,
/// and sees that each action is played exactly once.
class GuestLink : public QObject
{
    Q_OBJECT

public:
    /// With `hasJoinedBefore`, a host that cannot be reached is waited for.
    GuestLink(Dial dial, QString token, QString name, bool hasJoinedBefore = false);

    bool isConnected() const { return m_isJoined; }
    /// Closes the connection, and dials no more.
    void hangUp();

    /// Each waits until the one before it is accepted, and is dropped if the turn has passed.
    void play(const QString &action, bool untilEvent = false);
    bool isPlaying() const { return !m_actions.isEmpty(); }
    Backlog backlog() const { return {m_position, m_actions}; }
    /// Goes on from an earlier link's, before this one has joined.
    void restore(const Backlog &backlog);
    void dropActions()
    {
        m_actions.clear();
        m_sentCount.reset();
    }
    /// Any other request. It is lost if there is no connection.
    void send(const Request &request);

signals:
    /// Every line but a refusal, once it has been checked as far as the link needs it.
    void heard(const tf::Envelope &envelope, const QJsonObject &line);
    void accepted();
    void refused(const QString &reason);
    /// Comes first, when it was an action that was refused.
    void actionRefused(const QString &reason);
    void connectedChanged();
    /// It has given up.
    void failed(const QString &cause);

private:
    void dial();
    void join();
    void read(const QByteArray &line);
    void follow(const PositionHeader &header, const QJsonObject &line);
    bool settleActions(const PositionHeader &before, bool isBack);
    void takeRefusal(const message::Refused &refusal);
    void sendNextAction();
    void checkPulse();
    void lose(const QString &cause, bool isFinal);

    Dial m_dial;
    QString m_token;
    QString m_name;
    ChannelPtr m_channel;
    bool m_hasEverJoined;
    bool m_isOpen = false;
    bool m_isJoined = false;
    qint64 m_lastRemark = 0;
    PositionHeader m_position;
    QList<request::Play> m_actions;
    std::optional<qint64> m_sentCount; ///< What the first of them was sent with.
    int m_hangUps = 0;
    RateLimit m_quickRedials{20, std::chrono::milliseconds(250)};
    int m_silentBeats = 0;
    QTimer m_pulse;
    QTimer m_redial;
};

} // namespace tf
