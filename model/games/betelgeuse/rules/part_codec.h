#pragma once

#include "model/base/json.h"
#include "model/games/betelgeuse/rules/event.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

// What views and events are both made of.

QJsonValue ownerJson(int owner);
QJsonObject fleetJson(const Fleet &fleet);
QJsonObject battleJson(const Battle &battle);
QJsonObject rallyJson(const Rally &rally);
QJsonObject sightingJson(const Sighting &sighting, int star);

/// The most that a position may be set up with, beyond those that its rules would give it.
inline constexpr int mostShipsSetUp = 2'000'000;
Error tooManyShips();

/// Reads within the limits of a game that has reached a turn.
class PartReader
{
public:
    PartReader(const Rules &rules, int turn) : m_rules(rules), m_turn(turn) {}

    /// All that the game could have begun with and the stars could have produced.
    int mostShips() const;

    int seat(JsonFields &fields, const QString &key) const;
    int owner(JsonFields &fields, const QString &key) const;
    int star(JsonFields &fields, const QString &key) const;
    std::optional<int> production(JsonFields &fields, int grown = 0) const;
    SeenStar seenStar(JsonFields &fields) const;
    Rally route(JsonFields &fields, bool mayBeOff = false) const;
    Rally rally(JsonFields &fields, bool mayBeOff = false) const;
    Fleet fleet(JsonFields &fields) const;
    Battle battle(JsonFields &fields) const;
    Sighting sighting(JsonFields &fields) const;
    Traffic traffic(JsonFields &fields) const;
    Conquest conquest(JsonFields &fields) const;

private:
    const Rules &m_rules;
    int m_turn;
};

} // namespace tf::betelgeuse
