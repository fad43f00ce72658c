#include "model/games/betelgeuse/rules/view_json.h"

#include "model/core/json.h"

namespace tf::betelgeuse {
namespace {

QJsonValue ownerJson(int owner)
{
    return owner == neutral ? QJsonValue() : owner;
}

QJsonObject starJson(const View &view, int index)
{
    const SeenStar &star = view.stars[index];
    return {{"id", index + 1},
            {"x", star.place.x()},
            {"y", star.place.y()},
            {"owner", ownerJson(star.owner)},
            {"production", valueOrNull(star.production)},
            {"ships", valueOrNull(star.ships)}};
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

QJsonObject sightingJson(const Sighting &sighting, int star)
{
    return {{"star", star + 1},
            {"turn", sighting.turn},
            {"owner", ownerJson(sighting.owner)},
            {"ships", sighting.ships},
            {"production", valueOrNull(sighting.production)}};
}

} // namespace

QJsonObject viewToJson(const View &view)
{
    QJsonArray stars;
    QJsonArray rallies;
    QJsonArray sightings;
    for (int star = 0; star < view.starCount(); ++star) {
        stars << starJson(view, star);
        if (view.rallies[star] != noStar)
            rallies << QJsonObject{{"from", star + 1}, {"to", view.rallies[star] + 1}};
        if (const auto &sighting = view.stars[star].sighting)
            sightings << sightingJson(*sighting, star);
    }
    QJsonArray fleets;
    for (const Fleet &fleet : view.fleets)
        fleets << fleetJson(fleet);
    QJsonArray battles;
    for (const Battle &battle : view.battles)
        battles << battleJson(battle);
    QJsonArray out;
    for (int seat = 0; seat < view.rules.players; ++seat) {
        if (!view.isIn[seat])
            out << seat;
    }
    return {{"turn", view.turn},  {"stars", stars},     {"fleets", fleets},
            {"rallies", rallies}, {"battles", battles}, {"sightings", sightings},
            {"out", out}};
}

} // namespace tf::betelgeuse
