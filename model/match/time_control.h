#pragma once

#include "model/base/expected.h"

#include <chrono>

namespace tf {

/// How much time each seat has.
struct TimeControl
{
    static constexpr std::chrono::hours longest{1000};

    std::chrono::milliseconds time{0};
    std::chrono::milliseconds increment{0}; ///< Added after each turn.
    bool isPerTurn = false;                 ///< Each turn has the whole time afresh.
    std::chrono::seconds unit{1};           ///< What a turn's time was written in.

    /// Reads "5+3", minutes for the game and seconds for each turn, or "30s", "10m", "12h" or "3d"
    /// for each turn.
    static Expected<TimeControl> parse(const QString &text);
    QString id() const;
    QString label() const;
    /// With less than this left, a player is warned.
    std::chrono::milliseconds lowTime() const;

    /// How long a bot with so much time left can afford to think about a turn.
    std::chrono::milliseconds budget(std::chrono::milliseconds left) const;
    bool operator==(const TimeControl &other) const
    {
        return time == other.time && increment == other.increment && isPerTurn == other.isPerTurn;
    }
};

/// As a clock shows it: "4:07", "0:09.3" when tenths matter, or "2d 23h" when minutes do not.
QString clockText(std::chrono::milliseconds time);

} // namespace tf
