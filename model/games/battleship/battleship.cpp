#include "model/games/battleship/battleship.h"

#include "model/base/text.h"
#include "model/core/coach_adapter.h"
#include "model/core/game_adapter.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/bots/knowledge.h"
#include "model/games/battleship/bots/race.h"
#include "model/games/battleship/bots/start.h"
#include "model/games/battleship/characters.h"
#include "model/games/battleship/coach/coach.h"
#include "model/games/battleship/encoding.h"
#include "model/games/battleship/puzzler.h"
#include "model/games/battleship/rules/codec.h"
#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"

#include <algorithm>

namespace tf::battleship {
namespace {

/// Only games in the same sea and with the same fleet say where ships may be.
Rival rivalIn(const Past &past, const Rules &rules)
{
    Rival rival;
    for (const PastGame &game : past) {
        const View &view = ViewOf<Battleship>::unwrap(*game.view);
        Rules alike = view.rules;
        alike.shots = rules.shots;
        alike.announceSunk = rules.announceSunk;
        if (alike != rules || view.isPlacing() || view.seas[1 - view.seat].ships.empty())
            continue;
        rival.fleets.push_back(view.seas[1 - view.seat].ships);
        rival.hunts.push_back(view.seas[view.seat].shots);
    }
    return rival;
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
        .firstPreset = "classic",
        .seatNames = [](const RuleSet &) { return QStringList{Tr::tr("West"), Tr::tr("East")}; },
        .hasSecrets = [](const RuleSet &) { return true; },
        .coach = makeCoach<Battleship, BattleshipCoach>(),
        .viewKeys = viewKeys(),
        .puzzler = makePuzzler(),
        .hasChosenSecrets = true,
        .firstToRemember = firstToRemember,
        .cast = cast(),
        .encodings = {makeEncoding}};
}

Expected<State> Battleship::stateFrom(const RuleSet &set, const QJsonObject &view,
                                      std::optional<int> toMove, Seed seed)
{
    return readStart(view, toMove, Rules::from(set), Dice(seed).roll("start"));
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
    return parseAction(text, View::of(state, Viewer::bystander()));
}

QString Battleship::notation(const Action &action)
{
    return actionText(action);
}

QString Battleship::describe(const Event &event)
{
    if (!event.shot)
        return Tr::tr("The fleet is placed.");
    if (event.shot->answer == Answer::Sunk)
        return Tr::tr("Sinks a ship of length %1.").arg(event.shot->length);
    return event.shot->answer == Answer::Hit ? Tr::tr("Hit!") : Tr::tr("Miss.");
}

bool Battleship::canAct(const View &view)
{
    return std::ranges::all_of(view.seas,
                               [&](const Sea &sea) { return sea.hits() < view.rules.shipCells(); });
}

Action Battleship::randomAction(const View &view, Random &random)
{
    return view.isPlacing() ? shuffledFleet(view.rules, random) : random.pick(*actions(view));
}

Decision<Action> Battleship::think(const View &view, const Thinking &thinking)
{
    const Rival rival = rivalIn(thinking.past, view.rules);
    if (view.isPlacing()) {
        const auto [layout, value, nodes] = placeFleet(view.rules, thinking, rival);
        return {layout, value, nodes};
    }
    const auto [cell, value, nodes] =
        Shooter(view.rules, thinking.level, rival).aim(view.target().shots, thinking);
    return {cell, 2 * winningChance(view, view.toMove) - 1, nodes};
}

QJsonObject Battleship::toJson(const View &view)
{
    return encodeView(view);
}

QJsonObject Battleship::toJson(const Event &event)
{
    return encodeEvent(event);
}

View Battleship::readView(JsonFields &fields, const RuleSet &set)
{
    View view = decodeView(fields, Rules::from(set));
    for (const Sea &sea : view.seas) {
        if (fields.status() && !Knowledge(view.rules, sea.shots).leavesRoomForTheFleet())
            fields.fail(Tr::tr("the shots leave no room for the rest of the fleet"));
    }
    return view;
}

Event Battleship::readEvent(JsonFields &fields, const RuleSet &set)
{
    return decodeEvent(fields, Rules::from(set));
}

} // namespace tf::battleship
