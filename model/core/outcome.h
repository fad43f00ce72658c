#pragma once

#include <QList>
#include <QString>

#include <array>
#include <optional>

namespace tf {

/// Why a game ended. `Won` is any end that was fought out, even one that leaves no winner.
enum class Ending { Won, Resigned, Forfeit, Time, Limit };
inline constexpr std::array endingIds{"won", "resigned", "forfeit", "time", "limit"};

inline QString endingId(Ending ending)
{
    return endingIds.at(std::size_t(ending));
}

/// How a game ended.
struct Outcome
{
    QList<int> best; ///< The winning seat, or the seats that share a draw.
    QString reason;
    Ending ending = Ending::Won; ///< The rules tell only of a limit; a Match knows the rest.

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
