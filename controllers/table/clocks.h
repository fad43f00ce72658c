#pragma once

#include "controllers/client/messages.h"
#include "controllers/table/host.h"
#include "controllers/table/time_source.h"

#include <QHash>

namespace tf {

/// Keeps the seats' time in a host's match, if it has a clock. Nothing that one seat does costs
/// another any time: a bot pays only for thought that ends in its action.
class Clocks : public QObject
{
    Q_OBJECT

public:
    struct Turn
    {
        QList<int> seats;   ///< Those whose turn it is,
        QList<int> running; ///< and those of them whose time is passing.
        /// Changes when seats begin a new turn with nobody else's between.
        int number = 0;
        QList<int> finished; ///< Those that have ended a turn which the match does not have yet.
    };

    /// It asks for the turn whenever the host has done anything.
    Clocks(Host &host, TimeSource &time, std::function<Turn()> turn);

    /// Writes the time that has passed into the match, and sees whose turn it is now.
    void follow();
    /// The same, and acts on a clock that has run out without waiting for the event loop.
    void callTime();
    /// Comes before the host moves its cursor. Going back takes away the increments of the undone
    /// turns, and returns their time to all but the seats that asked.
    void prepareSeek(int cursor, const QList<int> &askers);
    std::optional<ClockReading> reading() const;
    /// The terms, cut down to what the seat to move can afford.
    std::optional<Host::Terms> afford(std::optional<Host::Terms> terms) const;

signals:
    /// Comes before anything is done about it. The receiver may end the game instead.
    void flagFell(int seat);
    /// The receiver ends the seat's long turn. Where there is none to end, the seat has lost.
    void turnRanOut(int seat);

private:
    using Times = QList<std::chrono::milliseconds>;

    const TimeControl *control() const;
    const Match &match() const { return *m_host.match(); }
    bool isAutomatic(int seat) const { return match().setup().seats[seat].player.isAutomatic(); }
    std::chrono::milliseconds timeLeft(int seat) const;
    QList<int> turnsFinishedSince(int cursor) const;
    void charge();
    void chargeForAction();
    void finishSeek();
    void forgetTurn();

    Host &m_host;
    TimeSource &m_time;
    std::function<Turn()> m_askTurn;
    Turn m_turn;
    TimeSource::Moment m_since;
    QHash<int, std::chrono::milliseconds> m_thought;   ///< By seat, since its last action.
    QHash<quint64, std::chrono::milliseconds> m_costs; ///< Of each action, by its serial.
    std::optional<int> m_redoneFrom;
    Alarm m_flag;
};

} // namespace tf
