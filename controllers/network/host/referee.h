#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/table/autoplay.h"
#include "controllers/table/clocks.h"
#include "model/match/order_book.h"

namespace tf {

/// Plays a match among people at several screens: says whose turn it is, takes the orders of a
/// simultaneous turn in any sequence, numbers each seat's actions, and runs the bots and clocks.
class Referee : public QObject
{
    Q_OBJECT

public:
    /// What it takes, besides the match, to go on after a restart.
    struct Notes
    {
        QList<qint64> takenBack; ///< By seat, the numbered actions that the match no longer has.
        int turn = 0;
        QList<QStringList> orders; ///< By seat, those that wait in that turn.
    };

    Referee(Pace pace, Seed botSeed, LogWriter log);

    /// Any programs in it are run. Nothing is played until begin().
    void start(Match match, const Notes &notes);
    void begin();
    bool hasBegun() const { return m_hasBegun; }

    const Match &match() const { return *m_host.match(); }
    const OrderBook &orders() const { return m_orders; }
    std::optional<ClockReading> clocks() const { return m_clocks.reading(); }
    Notes notes() const;
    /// The seats that have yet to finish their turn.
    QList<int> thinking() const;
    /// Whether the person in this seat may act now.
    bool awaits(int seat) const;
    /// How many of the seat's actions have been accepted. It never falls.
    qint64 count(int seat) const { return m_counts[seat]; }
    /// Rises whenever something may have changed for others than the seat that acted.
    qint64 stage() const { return m_stage; }

    Status play(int seat, const QString &action);
    /// The cursor before the seat's latest action or, in a simultaneous game, before that turn.
    std::optional<int> takebackOf(int seat) const;
    void goBack(int cursor);
    void setPlayer(int seat, const Player &player) { m_host.setPlayer(seat, player); }
    void rename(int seat, const QString &name) { m_host.rename(seat, name); }
    void holdClocks(bool areHeld);
    /// Writes the time that has passed into the match.
    void readClocks() { m_clocks.follow(); }

signals:
    /// All has been done that can be for now.
    void settled();
    void noticed(const QString &text);

private:
    std::optional<Host::Terms> nextTerms();
    Status order(int seat, const QString &action);
    void followAction();
    void forfeit(const QString &cause);
    void countPlayed(const Match &match);

    LogWriter m_log;
    AiThread m_thread;

    ProgramGate m_programs;
    OrderBook m_orders;
    QList<qint64> m_counts;
    QList<qint64> m_played; ///< Those of them that are in the match.
    qint64 m_stage = 0;
    bool m_hasBegun = false;
    bool m_areClocksHeld = false;
    bool m_isPlayingOrders = false; ///< The next action comes from the book.
    Host m_host;
    Autoplay m_autoplay;
    Clocks m_clocks;
};

} // namespace tf
