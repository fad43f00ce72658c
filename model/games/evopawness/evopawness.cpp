#include "model/games/evopawness/evopawness.h"

#include "model/base/text.h"
#include "model/core/coach_adapter.h"
#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/campaign.h"
#include "model/games/evopawness/characters.h"
#include "model/games/evopawness/coach/coach.h"
#include "model/games/evopawness/encoding.h"
#include "model/games/evopawness/puzzler.h"
#include "model/games/evopawness/rules/codec.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/start.h"
#include "model/games/evopawness/rules/wording.h"
#include "model/games/evopawness/zero_features.h"

namespace tf::evopawness {

GameInfo EvoPawness::info()
{
    return {
        .id = "evopawness",
        .title = Tr::tr("EvoPawness"),
        .tagline = Tr::tr("A chess-like duel. Evolve your soldiers, and bring down the king."),
        .credit = Tr::tr("\"EvoPawness (Temporary Name)\" was invented by Haryo Akbarianto "
                         "Wibowo."),
        .sampleActions = "a8+, a8-a7, a7=N",
        .openingActions = 6,
        .schema = Rules::schema(),
        .seatNames = [](const RuleSet &) { return QStringList{sideName(black), sideName(white)}; },
        .hasSecrets = [](const RuleSet &) { return false; },
        .coach = makeCoach<EvoPawness, EvoPawnessCoach>(),
        .viewKeys = viewKeys(),
        .puzzler = makePuzzler(),
        .cast = cast(),
        .encodings = {makeEncoding},
        .selfTaught = makeSelfTaught(),
        .campaign = makeCampaign()};
}

Expected<State> EvoPawness::stateFrom(const RuleSet &set, const QJsonObject &view,
                                      std::optional<int> toMove, Seed seed)
{
    const Rules rules = Rules::from(set);
    const auto board = readStart(view, toMove, rules);
    if (!board)
        return board.error();
    return State{rules, *board, Dice(seed)};
}

std::optional<std::vector<Action>> EvoPawness::actions(const View &view)
{
    const ActionList legal = view.board.legalActions(view.rules);
    return std::vector(legal.begin(), legal.end());
}

std::optional<Action> EvoPawness::forcedAction(const State &state)
{
    const Action pass;
    return state.board.legalActions(state.rules).first() == pass ? std::optional(pass)
                                                                 : std::nullopt;
}

std::vector<Event> EvoPawness::resign(State &state, int seat)
{
    state.resigned = seat;
    return {};
}

Expected<Action> EvoPawness::parse(const State &state, const QString &text)
{
    return parseLegalAction(text, state.board, state.rules);
}

QString EvoPawness::notation(Action action)
{
    return actionText(action);
}

QString EvoPawness::describe(const Event &event)
{
    return eventText(event);
}

bool EvoPawness::canAct(const View &view)
{
    return !view.board.isOver(view.rules);
}

Action EvoPawness::randomAction(const View &view, Random &random)
{
    return random.pick(view.board.legalActions(view.rules));
}

Decision<Action> EvoPawness::think(const View &view, const Thinking &thinking)
{
    return decide(view.board, view.rules, thinking);
}

QJsonObject EvoPawness::toJson(const View &view)
{
    return encodeView(view);
}

QJsonObject EvoPawness::toJson(const Event &event)
{
    return encodeEvent(event);
}

View EvoPawness::readView(JsonFields &fields, const RuleSet &set)
{
    return decodeView(fields, Rules::from(set));
}

Event EvoPawness::readEvent(JsonFields &fields, const RuleSet &set)
{
    return decodeEvent(fields, Rules::from(set));
}

} // namespace tf::evopawness
