#include "model/games/battleship/rules/codec.h"

#include "model/games/battleship/rules/notation.h"

#include <algorithm>

namespace tf::battleship {
namespace {

constexpr std::array phaseIds{"placing", "shooting"};
constexpr std::array answerIds{"miss", "hit", "sunk"};

QJsonObject shipJson(const Ship &ship)
{
    return {{"at", shipText(ship)}, {"length", ship.length}};
}

QJsonObject shotJson(const Shot &shot)
{
    QJsonObject json{{"cell", cellName(shot.cell)},
                     {"result", answerIds.at(std::size_t(shot.answer))}};
    if (shot.answer == Answer::Sunk)
        json.insert("length", shot.length);
    return json;
}

Shot shotFrom(JsonFields &fields, const Rules &rules)
{
    Shot shot{fields.parsed("cell", [&](const QString &text) { return parseCell(text, rules); }),
              Answer(fields.choice("result", answerIds))};
    if (shot.answer != Answer::Sunk)
        return shot;
    shot.length = fields.number("length", 1, longestSide);
    if (!rules.announceSunk)
        fields.fail(Tr::tr(
            "these rules announce no sinkings; set announceSunk, or use the preset classic"));
    if (!rules.ships.contains(shot.length))
        fields.fail(Tr::tr("there is no ship of length %1").arg(shot.length));
    return shot;
}

/// The whole fleet, or none of it.
Layout layoutFrom(JsonFields &fields, const QString &key, const Rules &rules)
{
    Layout layout = fields.list(key, [&](JsonFields &item) {
        Ship ship = item.parsed("at", [&](const QString &text) { return parseShip(text, rules); });
        ship.length = item.number("length", 1, longestSide);
        return ship;
    });
    if (layout.empty())
        return layout;
    if (!std::ranges::equal(layout, rules.ships, {}, &Ship::length))
        fields.fail(Tr::tr("'%1' must be the ships of the rules, in their order: %2")
                        .arg(key, lengthsText(rules.ships)));
    else if (const Status legal = checkLayout(layout, rules); !legal)
        fields.fail(legal.error().at(key).message);
    return layout;
}

/// What can be checked of an answer without seeing the ships.
Status checkAnswers(const Sea &sea, const Rules &rules, HitCount hitCount)
{
    const bool countsHits = hitCount == HitCount::Checked;
    QList<int> afloat = rules.ships;
    int hits = 0;
    int sunkCells = 0;
    for (const Shot &shot : sea.shots) {
        hits += shot.answer == Answer::Miss ? 0 : 1;
        sunkCells += shot.length;
        if (shot.answer == Answer::Sunk
            && (!afloat.removeOne(shot.length) || (countsHits && sunkCells > hits)))
            return Error{Tr::tr("%1 cannot have sunk a ship of length %2")
                             .arg(cellName(shot.cell))
                             .arg(shot.length)};
    }
    if (countsHits && hits > rules.shipCells())
        return Error{Tr::tr("there are more hits than the fleet has cells")};
    return {};
}

/// Fires the listed shots at the ships, if these are known, to see that the answers are true.
Sea seaFrom(JsonFields &fields, const QString &key, Layout ships, const Rules &rules,
            HitCount hitCount)
{
    Sea sea{std::move(ships)};
    fields.list(key, [&](JsonFields &item) {
        const Shot shot = shotFrom(item, rules);
        if (sea.shotCells.contains(shot.cell))
            item.fail(Tr::tr("%1 has already been shot").arg(cellName(shot.cell)));
        if (sea.receive(shot.cell, rules) != shot && !sea.ships.empty())
            item.fail(Tr::tr("the ships give another answer at %1").arg(cellName(shot.cell)));
        return sea.shots.last() = shot;
    });
    if (const Status possible = checkAnswers(sea, rules, hitCount); !possible)
        fields.fail(possible.error().at(key).message);
    return sea;
}

} // namespace

QJsonObject encodeView(const View &view)
{
    const Sea &own = view.seas[view.seat];
    const Sea &enemy = view.seas[1 - view.seat];
    QJsonObject json{{"phase", phaseIds.at(view.isPlacing() ? 0 : 1)},
                     {"seat", view.seat},
                     {"turn", view.turn},
                     {"toMove", view.toMove},
                     {"shotsLeft", view.shotsLeft},
                     {"ships", listJson(own.ships, shipJson)},
                     {"shots", listJson(enemy.shots, shotJson)},
                     {"incoming", listJson(own.shots, shotJson)}};
    if (view.showsBothSeas)
        json.insert("enemyShips", listJson(enemy.ships, shipJson));
    return json;
}

QJsonObject encodeEvent(const Event &event)
{
    return {{"seat", event.seat}, {"shot", event.shot ? shotJson(*event.shot) : QJsonValue()}};
}

View decodeView(JsonFields &fields, const Rules &rules, HitCount hitCount)
{
    View view{.rules = rules,
              .seat = fields.number("seat", 0, 1),
              .showsBothSeas = fields.has("enemyShips"),
              .areFleetsPlaced = fields.choice("phase", phaseIds) == 1,
              .toMove = fields.number("toMove", 0, 1),
              .turn = fields.number("turn", 1, rules.area() + 1),
              .shotsLeft = fields.number("shotsLeft", 0, int(rules.ships.size()))};
    Layout own = layoutFrom(fields, "ships", rules);
    Layout enemy = view.showsBothSeas ? layoutFrom(fields, "enemyShips", rules) : Layout();
    if (!fields.status())
        return view;
    view.seas[view.seat] = seaFrom(fields, "incoming", std::move(own), rules, hitCount);
    view.seas[1 - view.seat] = seaFrom(fields, "shots", std::move(enemy), rules, hitCount);
    if (view.isPlacing() && !(view.seas[0].shots.isEmpty() && view.seas[1].shots.isEmpty()))
        fields.fail(Tr::tr("no shot is fired before both fleets are placed"));
    return view;
}

Event decodeEvent(JsonFields &fields, const Rules &rules)
{
    Event event{fields.number("seat", 0, 1)};
    if (fields.has("shot"))
        event.shot = fields.nested("shot", [&](JsonFields &shot) { return shotFrom(shot, rules); });
    return event;
}

} // namespace tf::battleship
