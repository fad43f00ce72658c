#pragma once

#include "model/games/betelgeuse/rules/action.h"
#include "model/games/betelgeuse/rules/battle.h"

#include <QString>

namespace tf::betelgeuse {

/// Something that happened to a fleet without a fight.
struct FleetNews
{
    /// Revealed tells of a secret launch of a simultaneous turn, once all orders are in.
    enum class Type { Launched, Rallied, Withdrawn, Landed, Revealed };
    Type type = Type::Launched;
    Fleet fleet;

    bool operator==(const FleetNews &) const = default;
};

struct RallyNews
{
    int seat = 0;
    Rally rally;

    bool operator==(const RallyNews &) const = default;
};

struct Produced
{
    bool operator==(const Produced &) const = default;
};

/// Under fog, all that those who did not fight at a star learn: that it has a new owner.
struct Conquest
{
    int star = 0;
    int owner = neutral;
    std::array<bool, mostPlayers> fought{};

    bool operator==(const Conquest &) const = default;
};

struct Eliminated
{
    int seat = 0;

    bool operator==(const Eliminated &) const = default;
};

struct Event
{
    std::variant<FleetNews, RallyNews, Produced, Battle, Conquest, Eliminated> news;
    bool isInFog = false;
    bool isSecretOrder = false; ///< It is, or reveals, an order of a simultaneous turn.

    bool isKnownTo(Viewer viewer) const;
    QString text() const;
    bool operator==(const Event &) const = default;
};

} // namespace tf::betelgeuse
