#include "model/games/betelgeuse/rules/start.h"

#include "model/base/json.h"
#include "model/games/betelgeuse/rules/codec.h"
#include "model/games/betelgeuse/rules/part_codec.h"
#include "model/games/betelgeuse/rules/unseen.h"

namespace tf::betelgeuse {

namespace {

QList<QJsonObject> objectsIn(const QJsonValue &list)
{
    QList<QJsonObject> objects;
    for (const QJsonValueConstRef item : list.toArray())
        objects << item.toObject();
    return objects;
}

/// Fills in the objects of a list. Anything else is left for the reader to refuse.
template <class Complete>
void completeEach(QJsonObject &view, const QString &key, Complete complete)
{
    if (!view.value(key).isArray())
        return;
    QJsonArray items;
    for (const QJsonValueConstRef item : view.value(key).toArray())
        items << (item.isObject() ? complete(item.toObject(), int(items.size()))
                                  : QJsonValue(item));
    view.insert(key, items);
}

void completeStars(QJsonObject &view)
{
    completeEach(view, "stars", [](const QJsonObject &star, int index) {
        return withDefaults(star, {{"id", index + 1}});
    });
    QList<QJsonObject> stars = objectsIn(view.value("stars"));
    const auto idOf = [](const QJsonObject &star) { return star["id"].toInt(); };
    if (std::ranges::is_sorted(stars, {}, idOf))
        return;
    std::ranges::stable_sort(stars, {}, idOf);
    view["stars"] = listJson(stars, std::identity());
}

void completeFleets(QJsonObject &view)
{
    const QJsonArray stars = view.value("stars").toArray();
    const auto placeOf = [&](const QJsonValue &id) {
        const QJsonValue star = stars.at(qsizetype{id.toInt()} - 1);
        return QPoint(std::clamp(star["x"].toInt(), 0, widestSky),
                      std::clamp(star["y"].toInt(), 0, widestSky));
    };
    const int turn = std::max(1, view.value("turn").toInt());
    completeEach(view, "fleets", [&](const QJsonObject &fleet, int) {
        const qint64 launch = qint64{fleet["arrival"].toInt()}
                              - travelTime(placeOf(fleet["from"]), placeOf(fleet["to"]));
        return withDefaults(fleet, {{"launch", std::clamp<qint64>(launch, 0, turn)}});
    });
}

/// The seats that have nothing.
QJsonArray seatsOut(const QJsonObject &view, const Rules &rules)
{
    const QList<QJsonObject> holdings = objectsIn(view["stars"]) + objectsIn(view["fleets"]);
    QJsonArray out;
    for (int seat = 0; seat < rules.players; ++seat) {
        if (std::ranges::none_of(holdings,
                                 [seat](const QJsonObject &each) { return each["owner"] == seat; }))
            out << seat;
    }
    return out;
}

QJsonObject completedView(QJsonObject view, std::optional<int> toMove, const Rules &rules)
{
    const QJsonArray none;
    if (toMove)
        view["toMove"] = *toMove;
    view = withDefaults(view, {{"turn", 1},
                               {"toMove", 0},
                               {"fleets", none},
                               {"launched", none},
                               {"rallies", none},
                               {"battles", none},
                               {"sightings", none}});
    if (rules.hold > 0)
        view =
            withDefaults(view, {{"giant", rules.giant() + 1},
                                {"points", listJson(QList<int>(rules.players), std::identity())}});
    completeStars(view);
    completeFleets(view);
    if (!view.value("out").isArray())
        view = withDefaults(view, {{"out", seatsOut(view, rules)}});

    const auto isUnknown = [](const QJsonObject &star) { return !star["ships"].isDouble(); };
    if (rules.fog && !view.contains("fog")
        && std::ranges::any_of(objectsIn(view.value("stars")), isUnknown))
        view = withDefaults(
            view,
            {{"fog", true}, {"secret", rules.isSimultaneous}, {"seat", view.value("toMove")}});

    const bool hidesSomething = view.value("fog").toBool() || view.value("secret").toBool();
    if (hidesSomething && view.value("seat") != view.value("toMove"))
        view.remove("orders");
    else
        view = withDefaults(view, {{"orders", 0}});
    return view;
}

Status checkFleets(const View &view)
{
    for (std::size_t index = 0; index < view.fleets.size(); ++index) {
        const Fleet &fleet = view.fleets[index];
        const QString place = QString("fleets[%1]").arg(index);
        if (!view.isIn[fleet.owner])
            return Error{Tr::tr("seat %1 is out").arg(fleet.owner)}.at(place);
        if (fleet.launch == view.turn
            && (fleet.owner > view.toMove || view.stars[fleet.from].owner != fleet.owner))
            return Error{
                Tr::tr(
                    "to arrive then it would leave in this turn, which seat %1 cannot have ordered")
                    .arg(fleet.owner)}
                .at(place);
    }
    return {};
}

Status checkDeal(const State &state)
{
    // With room for this turn's production, so that every later view passes too.
    if (View::of(state, Viewer::spectator()).shipsInSight()
        > PartReader(state.rules, state.sky.turn - 1).mostShips())
        return tooManyShips();

    const auto standings = state.sky.standings();
    for (int seat = 0; seat < state.rules.players; ++seat) {
        if (state.isIn[seat] && !standings[seat].isIn())
            return Error{
                Tr::tr("seat %1 has no star and no fleet, so 'out' must list it").arg(seat)};
        if (!state.isIn[seat] && standings[seat].isIn())
            return Error{Tr::tr("seat %1 is out, but owns a star").arg(seat)};
    }
    if (!state.isIn[state.toMove])
        return Error{Tr::tr("seat %1 is to move, but has no star and no fleet").arg(state.toMove)};
    if (std::ranges::count(state.isIn, true) == 1)
        return Error{Tr::tr("only one seat has a star or a fleet, so the game is over already")};
    return {};
}

Status checkView(const View &view)
{
    if (view.turn > view.rules.turnLimit)
        return Error{Tr::tr("turn %1 is past the turn limit").arg(view.turn)};
    return checkFleets(view);
}

/// A seat's total must cover its fleets in flight, since this turn's can be withdrawn from it.
void countFleetsInTraffic(Sky &sky)
{
    std::array<Traffic, mostPlayers> flying{};
    for (const Fleet &fleet : sky.fleets) {
        ++flying[fleet.owner].fleets;
        flying[fleet.owner].ships += fleet.ships;
    }
    for (int seat = 0; seat < mostPlayers; ++seat) {
        Traffic &total = sky.traffic[seat];
        const int landed = total.fleets - flying[seat].fleets;
        if (landed <= 0 || total.ships - flying[seat].ships < landed)
            total = flying[seat];
    }
}

/// Each is of the seat that it names, or else of the viewer.
void readSightings(JsonFields &fields, const View &view, State &state)
{
    const Rules &rules = view.rules;
    state.sightings.resize(rules.fog ? std::size_t(rules.players) * rules.stars : 0);
    const PartReader parts(rules, view.turn);
    fields.list("sightings", [&](JsonFields &item) {
        const int seat = item.numberOrNull("seat", 0, rules.players - 1)
                             .value_or(view.viewer.seat().value_or(view.toMove));
        if (rules.fog)
            state.sightings[seat * rules.stars + parts.star(item, "star")] = parts.sighting(item);
        return seat;
    });
}

} // namespace

KeyLayout viewKeys()
{
    return {{"turn", "toMove", "orders", "out", "fog", "secret", "seat", "stars", "fleets",
             "launched", "rallies", "battles", "sightings", "giant", "points"},
            {{"stars", {"id", "x", "y", "owner", "production", "ships", "defence", "grown"}},
             {"fleets", {"owner", "from", "to", "ships", "launch", "arrival"}},
             {"launched", {"seat", "fleets", "ships"}},
             {"rallies", {"from", "to", "keep"}},
             {"battles",
              {"turn", "star", "attacker", "defender", "attackers", "defenders", "attackersLeft",
               "defendersLeft"}},
             {"sightings", {"seat", "star", "turn", "owner", "ships", "production"}}}};
}

Expected<View> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules)
{
    JsonFields fields(completedView(view, toMove, rules));
    View seen = decodeView(fields, rules);
    if (!fields.status())
        return fields.status().error();
    // Seats that were taken to be out, for having nothing, are what the position lacks.
    if (!view.contains("out")
        && (!seen.isIn[seen.toMove] || std::ranges::count(seen.isIn, true) < 2))
        std::fill_n(seen.isIn.begin(), rules.players, true);
    return seen;
}

Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Dice dice)
{
    JsonFields fields(completedView(view, toMove, rules));
    const View seen = decodeView(fields, rules);
    if (const Status read = fields.status() ? checkView(seen) : fields.status(); !read)
        return read.error();

    State state{.rules = rules,
                .dice = dice,
                .sky = skyBehind(seen, dice.roll("start")),
                .toMove = seen.toMove,
                .ordersGiven = seen.ordersGiven.value_or(0),
                .isIn = seen.isIn,
                .wasIn = seen.isIn,
                .rallies = seen.rallies,
                .battles = seen.battles};
    countFleetsInTraffic(state.sky);
    readSightings(fields, seen, state);
    if (const Status read = fields.status() ? checkDeal(state) : fields.status(); !read)
        return read.error();
    return state;
}

QJsonObject encodeWholeView(const State &state)
{
    QJsonArray sightings;
    for (int index = 0; index < std::ssize(state.sightings); ++index) {
        if (const auto &sighting = state.sightings[index])
            sightings << withDefaults(sightingJson(*sighting, index % state.rules.stars),
                                      {{"seat", index / state.rules.stars}});
    }
    QJsonObject view = encodeView(View::of(state, Viewer::spectator()));
    view["sightings"] = sightings;
    return view;
}

} // namespace tf::betelgeuse
