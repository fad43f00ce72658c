#pragma once

#include "model/match/history.h"
#include "model/match/match.h"

#include <map>

namespace tf {

/// The orders of a simultaneous turn that wait for their seat's place in the match. Each seat's are
/// checked on a copy of the position, in which the seats before it order nothing.
class OrderBook
{
public:
    /// For a seat that is not done. A refusal changes nothing.
    Status add(const Match &match, int seat, const QString &text);
    /// The first that waits, for the match to play now.
    std::optional<QString> take(int seat);
    /// Drops the orders that the match has no place for any more, and takes in any resignation.
    void follow(const Match &match);
    void clear() { m_pages.clear(); }

    /// Whether the seat has finished the turn, here or in the match.
    bool isDone(const Match &match, int seat) const;
    QStringList ordersOf(int seat) const;
    /// The same as lines of its history, but for the one that ends its turn.
    std::vector<HistoryEntry> historyOf(int seat) const;
    /// What the seat sees after all its orders or, to look back, after so many.
    std::shared_ptr<const SeatView> view(const Match &match, int seat,
                                         std::optional<int> count = {}) const;

private:
    struct Page
    {
        int turn = 0;
        QStringList orders;
        std::vector<HistoryEntry> history;
        std::unique_ptr<Position> position; ///< After them.
        bool isFinished = false;
    };

    static std::unique_ptr<Position> positionFor(const Match &match, int seat);

    std::map<int, Page> m_pages; ///< By seat.
};

} // namespace tf
