#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tf {

/// How a game ended.
struct Outcome
{
    QList<int> best; ///< The winning seat, or the seats that share a draw.
    QString reason;

    std::optional<int> winner() const
    {
        return best.size() == 1 ? std::optional(best.first()) : std::nullopt;
    }

    /// 1 for a win, 0 for a share in a draw, -1 for a loss.
    int utility(int seat) const
    {
        if (!best.contains(seat))
            return -1;
        return winner() ? 1 : 0;
    }
};

} // namespace tf
