#pragma once

#include "model/core/bot.h"
#include "model/match/setup.h"
#include "model/match/time_control.h"

#include <QJsonObject>

namespace tf::club {

/// What is to be played at a club, and how.
struct Terms
{
    QString game;
    QString preset;    ///< Empty for the game's first.
    QJsonObject rules; ///< The options that differ from the preset's.
    std::optional<TimeControl> clock;
    bool isRated = false;
    QList<Level> bots; ///< The built-in ones. Members take the other seats.

    /// The seats that have a level go to bots.
    static Terms of(const PublicSetup &setup, bool isRated);
    /// With remote players in the first seats, and the bots in the last.
    Expected<PublicSetup> setup(const Catalog &catalog) const;
    /// The same, with the ids as the game spells them, and only the rules that differ from the
    /// preset.
    Expected<Terms> checked(const Catalog &catalog) const;
    /// Whether it is played at one sitting.
    bool isLive() const;

    /// Trusts nothing in the fields, and leaves the rules to setup().
    static Terms read(JsonFields &fields);
    QJsonObject toJson() const;

    bool operator==(const Terms &) const = default;
};

} // namespace tf::club
