#include "model/games/battleship/bots/start.h"

#include "model/base/json.h"
#include "model/games/battleship/bots/fleet_search.h"
#include "model/games/battleship/rules/codec.h"
#include "model/games/battleship/rules/notation.h"

namespace tf::battleship {

namespace {

/// Ships may be listed in any order. A list that is no whole fleet is left for the reader to
/// refuse.
QJsonValue inFleetOrder(const QJsonValue &listed, const Rules &rules)
{
    QJsonArray left = listed.toArray();
    QJsonArray ordered;
    for (const int length : rules.ships) {
        const auto ship = std::find_if(left.begin(), left.end(), [length](const QJsonValue &each) {
            return each["length"] == length;
        });
        if (ship == left.end())
            return listed;
        ordered << left.takeAt(ship - left.begin());
    }
    return left.isEmpty() ? ordered : listed;
}

QJsonObject completedView(QJsonObject view, std::optional<int> toMove, const Rules &rules)
{
    if (toMove)
        view["toMove"] = *toMove;
    view = withDefaults(view, {{"phase", "shooting"},
                               {"toMove", 0},
                               {"turn", 1},
                               {"shotsLeft", 1},
                               {"ships", QJsonArray()},
                               {"shots", QJsonArray()},
                               {"incoming", QJsonArray()}});
    for (const char *key : {"ships", "enemyShips"})
        view.insert(key, inFleetOrder(view.value(key), rules));
    return withDefaults(view, {{"seat", view.value("toMove")}});
}

Status hideFleet(Sea &sea, const QString &key, const Rules &rules, Random &random)
{
    const FleetSearch search = drawFleet(Knowledge(rules, sea.shots), random);
    if (search.gaveUp)
        return Error{Tr::tr("a bounded search found no fleet that explains these")}.at(key);
    if (!search.layout) {
        const qsizetype culprit = firstImpossibleShot(rules, sea.shots);
        return Error{Tr::tr("no fleet explains the answer at %1, after those before it")
                         .arg(cellName(sea.shots[culprit].cell))}
            .at(QString("%1[%2]").arg(key).arg(culprit));
    }
    sea.ships = *search.layout;
    return {};
}

Status hideFleets(State &state, int viewer, Random &random)
{
    for (const int seat : {0, 1}) {
        Sea &sea = state.seas[seat];
        const bool hasPlaced = seat < state.fleetsPlaced;
        if (!hasPlaced && !sea.ships.empty())
            return Error{
                Tr::tr("seat %1 has yet to place its fleet, so it has no ships").arg(seat)};
        if (!hasPlaced || !sea.ships.empty())
            continue;
        if (Status hidden =
                hideFleet(sea, seat == viewer ? "incoming" : "shots", state.rules, random);
            !hidden)
            return hidden;
    }
    return {};
}

Status readCounters(State &state, const QJsonObject &view)
{
    const bool isSalvo = state.rules.shots == Shots::Salvo && !state.isPlacing();
    const int volley = isSalvo ? state.seas[state.toMove].shipsAfloat() : 1;
    const QList<Shot> &secondSeats = state.seas[0].shots;
    JsonFields fields(view);
    state.shotsLeft = int(fields.integer("shotsLeft", 1, volley, volley));
    state.turn =
        int(fields.integer("turn", 1, 1 + secondSeats.size(), turnAfter(secondSeats, state.rules)));
    return fields.status();
}

} // namespace

KeyLayout viewKeys()
{
    const QStringList ship{"at", "length"};
    const QStringList shot{"cell", "result", "length"};
    return {{"phase", "seat", "turn", "toMove", "shotsLeft", "ships", "enemyShips", "shots",
             "incoming"},
            {{"ships", ship}, {"enemyShips", ship}, {"shots", shot}, {"incoming", shot}}};
}

Expected<View> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules)
{
    JsonFields fields(completedView(view, toMove, rules));
    const View seen = decodeView(fields, rules, HitCount::Any);
    return fields.status() ? Expected(seen) : fields.status().error();
}

Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Random random)
{
    JsonFields fields(completedView(view, toMove, rules));
    const View seen = decodeView(fields, rules);
    if (!fields.status())
        return fields.status().error();

    State state{.rules = rules,
                .seas = seen.seas,
                .fleetsPlaced = seen.isPlacing() ? seen.toMove : 2,
                .toMove = seen.toMove};
    Status status = hideFleets(state, seen.seat, random);
    if (status && state.outcome())
        status = Error{Tr::tr("a whole fleet is sunk, so the game is over already")};
    if (status)
        status = readCounters(state, view);
    if (!status)
        return status.error();
    return state;
}

int turnAfter(const QList<Shot> &shots, const Rules &rules)
{
    if (rules.shots == Shots::AgainOnHit)
        return 1 + int(std::ranges::count(shots, Answer::Miss, &Shot::answer));
    return 1 + int(shots.size() / (rules.shots == Shots::Salvo ? rules.ships.size() : 1));
}

} // namespace tf::battleship
