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

    /// Reads "5+3", minutes for the game and seconds for each turn, or "30s" for each turn.
    static Expected<TimeControl> parse(const QString &text);
    QString id() const;
    QString label() const;
    /// With less than this left, a player is warned.
    std::chrono::milliseconds lowTime() const;

    /// How long a bot with so much time left can afford to think about a turn.
    std::chrono::milliseconds budget(std::chrono::milliseconds left) const;
    bool operator==(const TimeControl &) const = default;
};

/// As a clock shows it: "4:07", or "0:09.3" when tenths matter.
QString clockText(std::chrono::milliseconds time);

} // namespace tf
