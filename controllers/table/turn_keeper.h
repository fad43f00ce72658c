#pragma once

#include "controllers/table/host.h"
#include "model/match/order_book.h"

namespace tf {

/// Says whose turn it is, and numbers each seat's actions. Where people at several screens give a
/// simultaneous turn's orders at once, it keeps those until the match has a place for them.
class TurnKeeper : public QObject
{
public:
    /// What it takes, besides the match, to go on after a restart.
    struct Notes
    {
        QList<qint64> takenBack; ///< By seat, the numbered actions that the match no longer has.
        int turn = 0;
        QList<QStringList> orders; ///< By seat, those that wait in that turn.
    };

    explicit TurnKeeper(Host &host);

    /// For the match that starts next. With no notes, its seats give their orders in turn.
    void prepare(const Match &match, const std::optional<Notes> &notes);
    /// Comes before the host goes back there.
    void prepareSeek(int cursor);
    Notes notes() const;

    bool takesOrdersAtOnce() const { return m_takesOrdersAtOnce; }
    const OrderBook &orders() const { return m_orders; }
    /// The seats that have yet to finish their turn.
    QList<int> thinking() const;
    /// Those that have finished it, and wait for their place in the match.
    QList<int> finished() const;
    /// How many of the seat's actions have been accepted. It never falls.
    qint64 count(int seat) const { return m_counts[seat]; }
    /// Rises whenever something may have changed for others than the seat that acted.
    qint64 stage() const { return m_stage; }
    /// The cursor before the seat's latest action or, in a simultaneous game, before that turn.
    std::optional<int> takebackOf(int seat) const;

    Status addOrder(int seat, const QString &action);
    /// The order that the match is to play now, if one waits.
    std::optional<QString> takeDueOrder();

private:
    void followAction();
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    OrderBook m_orders;
    QList<qint64> m_counts;
    QList<qint64> m_played; ///< Those of them that are in the match.
    qint64 m_stage = 0;
    bool m_takesOrdersAtOnce = false;
    bool m_isPlayingOrder = false; ///< The next action comes from the book.
};

} // namespace tf
