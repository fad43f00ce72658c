#pragma once

#include "model/core/bot.h"
#include "model/statistics/glicko.h"

namespace tf {

/// What the user's rated games of one kind come to.
struct Career
{
    qint64 time = 0; ///< Of the last, in seconds since 1970.
    Glicko glicko;
    int games = 0;
    int streak = 0; ///< Wins in a row, up to now and at best.
    int longest = 0;
    int beaten = 0; ///< The highest level, or 0.

    void add(qint64 when, Level level, double opponent, int utility);

    /// The level above the highest that has been beaten.
    std::optional<Level> nextToBeat() const
    {
        return beaten < int(Level::Master) ? std::optional(Level(beaten + 1)) : std::nullopt;
    }
    /// With a question mark while it is uncertain.
    QString ratingText() const
    {
        return QString::number(qRound(glicko.rating)) + (glicko.isProvisional() ? "?" : "");
    }

    bool operator==(const Career &other) const
    {
        return games == other.games && glicko.rating == other.glicko.rating;
    }
};

} // namespace tf
