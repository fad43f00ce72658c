#pragma once

#include "controllers/client/messages.h"
#include "controllers/table/host.h"

namespace tf {

/// Keeps the seats' time in a host's match, if it has a clock.
class Clocks : public QObject
{
    Q_OBJECT

public:
    struct Turn
    {
        QList<int> seats; ///< Those whose turn it is.
        bool isRunning = true;
        /// Changes when seats begin a new turn with nobody else's between.
        int number = 0;
    };

    /// It asks for the turn whenever the host has done anything.
    Clocks(Host &host, std::function<Turn()> turn);

    /// Writes the time that has passed into the match, and sees whose turn it is now.
    void follow();
    std::optional<ClockReading> reading() const;
    /// The terms, cut down to what the seat to move can afford.
    std::optional<Host::Terms> afford(std::optional<Host::Terms> terms) const;

signals:
    /// The receiver ends the seat's long turn. Where there is none to end, the seat has lost.
    void turnRanOut(int seat);

private:
    const TimeControl *control() const;
    QList<std::chrono::milliseconds> timeLeft() const;
    void forgetTurn();
    void reviveFallen();
    void callTime();

    Host &m_host;
    std::function<Turn()> m_askTurn;
    Turn m_turn;
    std::chrono::steady_clock::time_point m_since;
    QTimer m_flag;
};

} // namespace tf
