#include "model/games/battleship/battleship.h"

#include "model/core/text.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/bots/race.h"
#include "model/games/battleship/coach/coach.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"

#include <QJsonArray>

namespace tf::battleship {
namespace {

QJsonArray shipsJson(const Layout &ships)
{
    QJsonArray list;
    for (const Ship &ship : ships)
        list << QJsonObject{{"at", shipText(ship)}, {"length", ship.length}};
    return list;
}

QJsonArray shotsJson(const QList<Shot> &shots)
{
    constexpr std::array answerIds{"miss", "hit", "sunk"};
    QJsonArray list;
    for (const Shot &shot : shots) {
        QJsonObject object{{"cell", cellName(shot.cell)},
                           {"result", answerIds.at(std::size_t(shot.answer))}};
        if (shot.answer == Answer::Sunk)
            object.insert("length", shot.length);
        list << object;
    }
    return list;
}

} // namespace

GameInfo Battleship::info()
{
    return {
        .id = "battleship",
        .title = Tr::tr("Battleship"),
        .tagline =
            Tr::tr("Hide your fleet, read the splashes, and sink the enemy before they find you."),
        .credit = Tr::tr("Battleship's original rules are those of \"Python by Example\"."),
        .sampleActions = Tr::tr("a cell, such as c4"),
        .schema = Rules::schema(),
        .seatNames = [](const RuleSet &) { return QStringList{Tr::tr("West"), Tr::tr("East")}; },
        .hasSecrets = [](const RuleSet &) { return true; },
        .coach = createCoach()};
}

std::optional<std::vector<Action>> Battleship::actions(const View &view)
{
    if (view.isPlacing())
        return std::nullopt;
    std::vector<Action> shots;
    for (const Cell cell : cellsOf(view.rules)) {
        if (!view.target().shotCells.contains(cell))
            shots.emplace_back(cell);
    }
    return shots;
}

std::vector<Event> Battleship::resign(State &state, int seat)
{
    state.resigned = seat;
    return {};
}

Expected<Action> Battleship::parse(const State &state, const QString &text)
{
    if (text.startsWith("place") != state.isPlacing()) {
        return Error{state.isPlacing()
                         ? Tr::tr("the fleet must be placed first: give each ship's top-left cell, "
                                  "then h or v for horizontal or vertical, as in place a1h,c3v,e5h")
                         : Tr::tr("both fleets are already placed")};
    }
    if (state.isPlacing()) {
        const auto layout = parsePlacing(text, state.rules);
        return layout ? Expected<Action>(*layout) : layout.error();
    }
    const auto cell = parseCell(text, state.rules);
    if (!cell)
        return cell.error();
    if (state.seas[1 - state.toMove].shotCells.contains(*cell))
        return Error{Tr::tr("%1 has already been shot").arg(cellName(*cell))};
    return Action(*cell);
}

QString Battleship::notation(const Action &action)
{
    const auto *layout = std::get_if<Layout>(&action);
    return layout ? placingText(*layout) : cellName(std::get<Cell>(action));
}

QString Battleship::describe(const Event &event)
{
    if (!event.shot)
        return Tr::tr("The fleet is placed.");
    if (event.shot->answer == Answer::Sunk)
        return Tr::tr("Sinks a ship of length %1.").arg(event.shot->length);
    return event.shot->answer == Answer::Hit ? Tr::tr("Hit!") : Tr::tr("Miss.");
}

QJsonObject Battleship::toJson(const View &view)
{
    const Sea &own = view.seas[view.seat];
    const Sea &enemy = view.seas[1 - view.seat];
    QJsonObject json{{"phase", view.isPlacing() ? "placing" : "shooting"},
                     {"seat", view.seat},
                     {"shotsLeft", view.shotsLeft},
                     {"ships", shipsJson(own.ships)},
                     {"shots", shotsJson(enemy.shots)},
                     {"incoming", shotsJson(own.shots)}};
    if (view.showsBothSeas)
        json.insert("enemyShips", shipsJson(enemy.ships));
    return json;
}

Action Battleship::randomAction(const View &view, Random &random)
{
    return view.isPlacing() ? shuffledFleet(view.rules, random) : random.pick(*actions(view));
}

Decision<Action> Battleship::think(const View &view, const Thinking &thinking)
{
    if (view.isPlacing()) {
        const auto [layout, value, nodes] = placeFleet(view.rules, thinking);
        return {layout, value, nodes};
    }
    const auto [cell, value, nodes] = aim(view.rules, view.target().shots, thinking);
    return {cell, 2 * winningChance(view, view.toMove) - 1, nodes};
}

} // namespace tf::battleship
