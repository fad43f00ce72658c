#pragma once

#include "controllers/client/knock.h"
#include "controllers/network/wire/channel.h"
#include "controllers/network/wire/rate_limit.h"
#include "controllers/table/time_source.h"
#include "model/base/expected.h"

#include <QJsonObject>

#include <map>

namespace tf {

/// Holds the connections of people who have no invite, until the host lets them in or not.
class Door : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *op = "knock";
    static constexpr int mostWaiting = 16;
    static constexpr int mostFromOneMachine = 3;
    static constexpr std::chrono::minutes longestWait{2};

    explicit Door(QString key, TimeSource &time = TimeSource::real());

    /// A door that is shut turns everyone away, and those who were waiting too.
    void setOpen(bool isOpen);
    /// For a connection whose first line had this op.
    void take(ChannelPtr channel, const QJsonObject &line);
    /// The earliest first.
    QList<Knock> knocks() const;
    /// Hands over the token of an invite.
    Status admit(int id, const QString &token);
    Status refuse(int id);

signals:
    void changed();

private:
    struct Caller
    {
        ChannelPtr channel;
        Knock knock; ///< It has no code until the guest has revealed its nonce.
        QString commitment;
        QString nonce;
        TimeSource::Moment deadline;
    };

    Status checkRoomFor(const QString &peer);
    void hear(int id, const QByteArray &line);
    Status dismiss(int id, const QJsonObject &lastLine);
    void dropOverdue();

    QString m_key;
    TimeSource &m_time;
    bool m_isOpen = true;
    int m_lastId = 0;
    std::map<int, Caller> m_callers;
    RateLimit m_arrivals{2 * mostWaiting, std::chrono::seconds(2)};
    Alarm m_sweep;
};

} // namespace tf
