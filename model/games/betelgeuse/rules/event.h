#pragma once

#include "model/games/betelgeuse/rules/table.h"

#include <QString>

namespace tf::betelgeuse {

/// Something that happened to a fleet without a fight.
struct FleetNews
{
    enum class Type { Launched, Rallied, Withdrawn, Landed };
    Type type = Type::Launched;
    Fleet fleet;
};

struct RallyNews
{
    int seat = 0;
    Rally rally;
};

struct Produced
{
};

/// Under fog, all that those who did not fight at a star learn: that it has a new owner.
struct Conquest
{
    int star = 0;
    int owner = neutral;
    std::array<bool, mostPlayers> fought{};
};

struct Eliminated
{
    int seat = 0;
};

struct Event
{
    std::variant<FleetNews, RallyNews, Produced, Battle, Conquest, Eliminated> news;
    bool isInFog = false;

    bool isKnownTo(Viewer viewer) const;
    QString text() const;
};

} // namespace tf::betelgeuse
