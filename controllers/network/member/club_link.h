#pragma once

#include "controllers/network/member/membership.h"
#include "controllers/network/wire/channel.h"
#include "controllers/protocol/club/messages.h"

#include <QMultiHash>
#include <QTimer>

namespace tf::club {

class TableChannel;

/// A member's one connection to a club. It enters, keeps the secret, enters again whenever the
/// connection is lost, and carries the member's tables.
class ClubLink : public QObject
{
    Q_OBJECT

public:
    enum class Failure {
        Unreachable, ///< Only for someone who has never entered. A member waits for the club.
        Refused,
        NotAClub, ///< The invite is a hosted game's.
    };

    /// With no dial, it goes to the invite's host over TLS. A person gets the lobby, and a bot does
    /// not.
    explicit ClubLink(Membership membership, Dial dial = {});

    const Membership &membership() const { return m_membership; }
    bool isConnected() const { return m_isIn; }
    /// Closes the connection, and dials no more.
    void hangUp();
    /// Dials now, even after a failure, unless it is connected.
    void redial();

    /// Whatever comes of it is heard later.
    Status send(const Request &request);
    /// For a GuestLink, with any token. It leads to the member's own seat if they have one there,
    /// and to a watcher's place otherwise, even once the game is over. A table may be dialled many
    /// times at once.
    Dial dialTo(Id table);

signals:
    /// A table's lines come here before they go to its channels.
    void heard(const tf::club::Message &message);
    /// On entering, it comes just before the welcome.
    void connectedChanged();
    /// It has given up.
    void failed(const QString &cause, tf::club::ClubLink::Failure failure);
    /// The membership could not be saved, so its personal link is the only way back.
    void warned(const QString &text);

private:
    void dial();
    void enter();
    void read(const QByteArray &line);
    void takeWelcome(const Welcome &welcome);
    void keep(Membership changed);
    void sendFor(TableChannel *channel, const Request &request);
    void checkPulse();
    void lose(const QString &cause, bool isFinal);
    void giveUp(const QString &cause, Failure failure);
    void closeChannel(const QString &cause, bool isFinal);

    Membership m_membership;
    Dial m_dial;
    ChannelPtr m_channel;
    bool m_isIn = false;
    QString m_failure; ///< Why it dials no more.
    qint64 m_lastRemark = 0;
    QMultiHash<Id, TableChannel *> m_tables;

    int m_misses = 0; ///< Dials in a row that led to nothing lasting.
    int m_silentBeats = 0;
    QTimer m_pulse;
    QTimer m_redial;
};

} // namespace tf::club
