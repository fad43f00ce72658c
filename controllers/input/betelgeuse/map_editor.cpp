#include "controllers/input/betelgeuse/map_editor.h"

#include "controllers/input/betelgeuse/map_edits.h"
#include "model/base/seed.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/rules/start.h"
#include "model/games/betelgeuse/rules/unseen.h"

#include <QSize>

#include <numeric>

namespace tf::betelgeuse {

namespace {

enum MapField {
    Owner,
    Production,
    Garrison,
    Defence,
    Grown,
    ToMove,
    TurnsLeft,
    Width,
    Height,
    FirstSeatsPoints
};
constexpr int clearFleetsCommand = 3; ///< The first are the Mirrors, in their order.

} // namespace

QList<Editor::Tool> MapEditor::tools() const
{
    QList<Tool> list{
        {tr("Select"), tr("Click a star to set its figures, and drag it to move it.")},
        {tr("Erase"), tr("Click a star to take it off."), true},
        {tr("Ruler"), tr("Click a cell to see how many turns a fleet needs from there."), true},
        {tr("Neutral star"), tr("Click a cell to put one there.")}};
    for (const QString &name : seatNames())
        list << Tool{tr("%1's star").arg(name),
                     tr("Click a cell to put one there, or a star to give it to this seat.")};
    return list;
}

void MapEditor::erase(int place)
{
    if (const int star = starAt(view(), cellOf(place)); star != noStar)
        change([star](View &map) { return removeStar(map, star); });
}

void MapEditor::setField(int id, int value)
{
    const int star = starAt(view(), cellOf(selected().value_or(0)));
    change(
        [&](View &map) {
            switch (id) {
            case Owner:
                setOwner(map, star, value - 1);
                break;
            case Production:
                setProduction(map, star, value);
                break;
            case Garrison:
                map.stars[star].ships = value;
                break;
            case Defence:
                map.stars[star].defence = value / 100.0;
                break;
            case Grown:
                setGrown(map, star, value);
                break;
            case ToMove:
                map.toMove = value;
                map.ordersGiven = 0;
                break;
            case TurnsLeft:
                map.rules.turnLimit = map.turn + value - 1;
                break;
            case Width:
                map.rules.width = value;
                break;
            case Height:
                map.rules.height = value;
                break;
            default:
                map.points.at(id - FirstSeatsPoints) = value;
                // Each point took a turn.
                delay(map, std::reduce(map.points.begin(), map.points.end()) + 1 - map.turn);
            }
            return Status();
        },
        id);
}

QStringList MapEditor::commands() const
{
    return {tr("Mirror Across"), tr("Mirror Down"), tr("Mirror Both"), tr("Clear Fleets")};
}

void MapEditor::run(int command)
{
    change([command](View &map) {
        removeFleets(map);
        return command == clearFleetsCommand ? Status() : mirror(map, Mirror(command));
    });
}

QString MapEditor::remark() const
{
    const QList<double> reach = productionInReach(view());
    QStringList figures;
    QList<double> ofSeatsIn;
    for (const int seat : seatsMarked(view().isIn)) {
        figures << QString("%1 %2").arg(seatNames()[seat]).arg(reach[seat], 0, 'f', 1);
        ofSeatsIn << reach[seat];
    }
    const auto [least, most] = std::ranges::minmax(ofSeatsIn);
    return tr("%1 even. Production within reach: %2.")
        .arg(percentText(most > 0 ? least / most : 1), figures.join(", "));
}

/// What fog hid is drawn, since an editor shows every figure.
std::shared_ptr<const SeatView> MapEditor::prepared(const PublicSetup &,
                                                    std::shared_ptr<const SeatView> seen) const
{
    const View &known = ViewOf<Betelgeuse>::unwrap(*seen);
    State state{.rules = known.rules,
                .sky = skyBehind(known, Random(freshSeed())),
                .toMove = known.toMove,
                .ordersGiven = known.ordersGiven.value_or(0),
                .isIn = known.isIn,
                .rallies = known.rallies,
                .battles = known.battles};
    // An error names a fleet by its place in the list, so that must stay as it was written.
    if (known.viewer.knowsEverything())
        state.sky.fleets = known.fleets;
    // A race that has been won is open again.
    for (int &points : state.sky.points)
        points = std::min(points, std::max(0, known.rules.hold - 1));
    return std::make_shared<ViewOf<Betelgeuse>>(View::of(state, Viewer::spectator()));
}

std::shared_ptr<const SeatView> MapEditor::faultyDraft(const RuleSet &set,
                                                       const PositionFields &position) const
{
    const Rules rules = Rules::from(set);
    const auto read = readDraft(position.view, position.toMove, rules);
    return read ? std::make_shared<ViewOf<Betelgeuse>>(*read) : nullptr;
}

void MapEditor::apply(int tool, int place)
{
    if (tool == Erase)
        erase(place);
    if (tool < NeutralStar)
        return;
    const int owner = tool - NeutralStar - 1;
    change([&](View &map) {
        const int star = starAt(map, cellOf(place));
        if (star == noStar)
            return addStar(map, cellOf(place), owner);
        setOwner(map, star, owner);
        return Status();
    });
}

void MapEditor::move(int from, int to)
{
    change([&](View &map) {
        if (const int star = starAt(map, cellOf(from)); star != noStar)
            moveStar(map, star, cellOf(to));
        return Status();
    });
}

int MapEditor::toMove() const
{
    return view().toMove;
}

QList<Editor::Field> MapEditor::fieldsAt(int place) const
{
    constexpr int mostProduction = 99;
    constexpr int largestGarrison = 9999;
    const int index = starAt(view(), cellOf(place));
    if (index == noStar)
        return {};
    const SeenStar &star = view().stars[index];
    QList<Field> fields{
        {.id = Owner,
         .label = tr("Owner"),
         .value = star.owner + 1,
         .choices = QStringList{tr("Neutral")} + seatNames()},
        {Production, tr("Production"), *star.production, 1 + star.grown,
         mostProduction + star.grown},
        {Garrison, tr("Garrison"), *star.ships, 0, std::max(largestGarrison, *star.ships)},
        {Defence, tr("Defence, in %"), qRound(100 * star.defence), 0,
         qRound(100 * strongestDefence)}};
    if (view().rules.growth > 0)
        fields << Field{Grown, tr("Grown by"), star.grown, 0, view().rules.growth};
    return fields;
}

QList<Editor::Field> MapEditor::fieldsOfGame() const
{
    const View &map = view();
    QSize least(2, 2);
    for (const SeenStar &star : map.stars)
        least = least.expandedTo({star.place.x() + 1, star.place.y() + 1});
    const int mostTurns =
        int(draftSetup().game->schema.option("turnLimit")->maximum) - map.turn + 1;
    const int turnsLeft = map.rules.turnLimit - map.turn + 1;
    const QString starInTheWay = tr("a star would be off the map; move or erase it first");
    QList<Field> fields{
        {.id = ToMove, .label = tr("To move"), .value = map.toMove, .choices = seatNames()},
        {TurnsLeft, tr("Turns left"), turnsLeft, std::min(1, turnsLeft), mostTurns},
        {Width, tr("Width"), map.rules.width, least.width(), widestSky, {}, starInTheWay},
        {Height, tr("Height"), map.rules.height, least.height(), widestSky, {}, starInTheWay}};
    for (int seat = 0; seat < map.rules.players && map.rules.hold > 0; ++seat)
        fields << Field{FirstSeatsPoints + seat, tr("%1's points").arg(seatNames()[seat]),
                        map.points[seat], 0, map.rules.hold - 1};
    return fields;
}

QList<Editor::Fault> MapEditor::faults() const
{
    const View &map = view();
    QStringList homeless;
    for (const int seat : seatsMarked(map.isIn)) {
        if (std::ranges::count(map.stars, seat, &SeenStar::owner)
                + std::ranges::count(map.fleets, seat, &Fleet::owner)
            == 0)
            homeless << seatNames()[seat];
    }
    if (homeless.isEmpty())
        return {};
    const QString text = tr("No star for %1").arg(homeless.join(", "));
    return {{text,
             {Mark::Kind::Danger,
              selected().value_or(placeOf({map.rules.width / 2, map.rules.height / 2})),
              {},
              text}}};
}

QList<Mark> MapEditor::notes() const
{
    if (tool() != Ruler || !selected())
        return {};
    const auto turnsTo = [&](QPoint cell) { return travelTime(cellOf(*selected()), cell); };
    QList<Mark> measures;
    for (const SeenStar &star : view().stars) {
        if (placeOf(star.place) != selected() && placeOf(star.place) != pointed())
            measures << Mark{.kind = Mark::Kind::Note,
                             .place = placeOf(star.place),
                             .label = QString::number(turnsTo(star.place))};
    }
    if (pointed() && pointed() != selected())
        measures << Mark{.place = *pointed(),
                         .from = selected(),
                         .label = tr("%n turn(s)", nullptr, turnsTo(cellOf(*pointed())))};
    return measures;
}

const View &MapEditor::view() const
{
    return ViewOf<Betelgeuse>::unwrap(draft());
}

QStringList MapEditor::seatNames() const
{
    QStringList names;
    for (const Seat &seat : draftSetup().seats)
        names << seat.name;
    return names;
}

void MapEditor::change(const std::function<Status(View &)> &edit, std::optional<int> field)
{
    View map = view();
    if (const Status edited = edit(map); !edited) {
        emit refused(edited.error().message);
        return;
    }
    const Rules rules = map.rules;
    commit(std::make_shared<ViewOf<Betelgeuse>>(std::move(map)),
           {{"stars", rules.stars},
            {"width", rules.width},
            {"height", rules.height},
            {"productionMin", rules.productionMin},
            {"productionMax", rules.productionMax},
            {"turnLimit", rules.turnLimit}},
           field);
}

} // namespace tf::betelgeuse
