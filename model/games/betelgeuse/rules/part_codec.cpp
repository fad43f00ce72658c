#include "model/games/betelgeuse/rules/part_codec.h"

#include <algorithm>
#include <limits>

namespace tf::betelgeuse {

QJsonValue ownerJson(int owner)
{
    return owner == neutral ? QJsonValue() : owner;
}

QJsonObject fleetJson(const Fleet &fleet)
{
    return {{"owner", fleet.owner}, {"from", fleet.from + 1}, {"to", fleet.to + 1},
            {"ships", fleet.ships}, {"launch", fleet.launch}, {"arrival", fleet.arrival}};
}

QJsonObject battleJson(const Battle &battle)
{
    return {{"turn", battle.turn},
            {"star", battle.star + 1},
            {"attacker", battle.attacker},
            {"defender", ownerJson(battle.defender)},
            {"attackers", battle.attackers},
            {"defenders", battle.defenders},
            {"attackersLeft", battle.survivors.attackers},
            {"defendersLeft", battle.survivors.defenders}};
}

QJsonObject rallyJson(const Rally &rally)
{
    QJsonObject json{{"from", rally.from + 1},
                     {"to", rally.to == noStar ? QJsonValue() : rally.to + 1}};
    if (rally.keep > 0)
        json.insert("keep", rally.keep);
    return json;
}

QJsonObject sightingJson(const Sighting &sighting, int star)
{
    return {{"star", star + 1},
            {"turn", sighting.turn},
            {"owner", ownerJson(sighting.owner)},
            {"ships", sighting.ships},
            {"production", valueOrNull(sighting.production)}};
}

Error tooManyShips()
{
    return {
        Tr::tr("there are over %1 ships more than the rules could have built").arg(mostShipsSetUp)};
}

int PartReader::mostShips() const
{
    return mostShipsSetUp + m_rules.players * m_rules.startShips
           + m_rules.stars * (m_rules.productionMax + m_rules.growth) * m_rules.harvests(1, m_turn);
}

int PartReader::seat(JsonFields &fields, const QString &key) const
{
    return fields.number(key, 0, m_rules.players - 1);
}

int PartReader::owner(JsonFields &fields, const QString &key) const
{
    return fields.has(key) ? seat(fields, key) : neutral;
}

int PartReader::star(JsonFields &fields, const QString &key) const
{
    return fields.number(key, 1, m_rules.stars) - 1;
}

std::optional<int> PartReader::production(JsonFields &fields, int grown) const
{
    const auto production = fields.numberOrNull("production", 1, std::numeric_limits<int>::max());
    const int lowest = m_rules.productionMin + grown;
    const int highest = m_rules.productionMax + grown;
    if (!production || (production >= lowest && production <= highest))
        return production;
    const QString cause = grown == 0
                              ? Tr::tr("'production' must be a whole number from %1 to %2, as "
                                       "productionMin and productionMax say, not %3")
                              : Tr::tr("'production' must be a whole number from %1 to %2, as "
                                       "productionMin, productionMax and 'grown' say, not %3");
    fields.fail(cause.arg(lowest).arg(highest).arg(*production));
    return lowest;
}

SeenStar PartReader::seenStar(JsonFields &fields) const
{
    SeenStar star{
        {fields.number("x", 0, m_rules.width - 1), fields.number("y", 0, m_rules.height - 1)},
        owner(fields, "owner")};
    // Unless it says, a star has grown no more than it must have.
    const auto stated = fields.numberOrNull("production", 1, std::numeric_limits<int>::max());
    const int leastGrown =
        std::clamp(stated.value_or(0) - m_rules.productionMax, 0, m_rules.growth);
    star.grown = fields.numberOrNull("grown", 0, m_rules.growth).value_or(leastGrown);
    if (star.grown > 0 && !stated)
        fields.fail(Tr::tr("'grown' must be null where 'production' is"));
    star.production = production(fields, star.grown);
    star.ships = fields.numberOrNull("ships", 0, mostShips());
    star.defence = fields.real("defence", 0, strongestDefence, m_rules.defence);
    return star;
}

Rally PartReader::route(JsonFields &fields, bool mayBeOff) const
{
    const Rally route{star(fields, "from"),
                      mayBeOff && !fields.has("to") ? noStar : star(fields, "to")};
    if (route.from == route.to)
        fields.fail(Tr::tr("star %1 cannot send ships to the same star").arg(route.from + 1));
    return route;
}

Rally PartReader::rally(JsonFields &fields, bool mayBeOff) const
{
    Rally rally = route(fields, mayBeOff);
    rally.keep =
        fields.numberOrNull("keep", 0, rally.to == noStar ? 0 : largestReserve).value_or(0);
    return rally;
}

Fleet PartReader::fleet(JsonFields &fields) const
{
    const Rally way = route(fields);
    const int launch = fields.number("launch", 0, m_turn);
    const int longestTrip = travelTime({}, {m_rules.width - 1, m_rules.height - 1});
    return {seat(fields, "owner"),
            way.from,
            way.to,
            fields.number("ships", 1, mostShips()),
            launch,
            fields.number("arrival", launch, launch + longestTrip)};
}

Battle PartReader::battle(JsonFields &fields) const
{
    Battle battle{fields.number("turn", 1, m_turn),
                  star(fields, "star"),
                  seat(fields, "attacker"),
                  owner(fields, "defender"),
                  fields.number("attackers", 1, mostShips()),
                  fields.number("defenders", 0, mostShips())};
    battle.survivors = {fields.number("attackersLeft", 0, battle.attackers),
                        fields.number("defendersLeft", 0, battle.defenders)};
    if (battle.attacker == battle.defender)
        fields.fail(Tr::tr("a seat cannot attack itself"));
    if (battle.isCapture() == (battle.survivors.defenders > 0))
        fields.fail(Tr::tr("a battle leaves ships to exactly one side"));
    return battle;
}

Sighting PartReader::sighting(JsonFields &fields) const
{
    return {fields.number("turn", 1, m_turn - 1), owner(fields, "owner"),
            fields.number("ships", 0, mostShips()), production(fields)};
}

Traffic PartReader::traffic(JsonFields &fields) const
{
    // Standing orders launch too; but a million actions end a game.
    constexpr int mostFleets = 2'000'000;
    return {fields.number("fleets", 1, mostFleets),
            fields.integer("ships", 1, qint64{mostShips()} * m_turn)};
}

Conquest PartReader::conquest(JsonFields &fields) const
{
    Conquest conquest{star(fields, "star"), seat(fields, "owner")};
    if (fields.has("fought")) {
        for (const int fighter : fields.numbers("fought", 0, m_rules.players - 1))
            conquest.fought[fighter] = true;
    }
    return conquest;
}

} // namespace tf::betelgeuse
