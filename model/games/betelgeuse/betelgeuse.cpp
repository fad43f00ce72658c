#include "model/games/betelgeuse/betelgeuse.h"

#include "model/base/text.h"
#include "model/core/coach_adapter.h"
#include "model/games/betelgeuse/bots/bots.h"
#include "model/games/betelgeuse/campaign.h"
#include "model/games/betelgeuse/characters.h"
#include "model/games/betelgeuse/coach/coach.h"
#include "model/games/betelgeuse/puzzler.h"
#include "model/games/betelgeuse/rules/codec.h"
#include "model/games/betelgeuse/rules/notation.h"
#include "model/games/betelgeuse/rules/start.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"

#include "model/games/betelgeuse/encoding.h"
#include <algorithm>

namespace tf::betelgeuse {
namespace {

QStringList seatNames(const RuleSet &set)
{
    const QStringList empires{Tr::tr("Rigel"),   Tr::tr("Bellatrix"), Tr::tr("Saiph"),
                              Tr::tr("Mintaka"), Tr::tr("Alnilam"),   Tr::tr("Alnitak"),
                              Tr::tr("Meissa"),  Tr::tr("Hatysa")};
    return empires.first(set.integer("players"));
}

} // namespace

GameInfo Betelgeuse::info()
{
    return {
        .id = "betelgeuse",
        .title = Tr::tr("Betelgeuse"),
        .tagline = Tr::tr(
            "Star conquest for two to eight. Weigh the odds, time your fleets and take the sky."),
        .credit = Tr::tr("Betelgeuse's original rules are those of \"Python by Example\"."),
        .sampleActions = Tr::tr("from, to, ships: 1 5 10"),
        .hasLongTurns = true,
        .schema = Rules::schema(),
        .firstPreset = "duel",
        .seatNames = seatNames,
        .hasSecrets = [](const RuleSet &set) { return Rules::from(set).hasSecrets(); },
        .coach = makeCoach<Betelgeuse, BetelgeuseCoach>(),
        .endOfTurn = "end",
        .isSimultaneous = [](const RuleSet &set) { return Rules::from(set).isSimultaneous; },
        .viewKeys = viewKeys(),
        .puzzler = makePuzzler(),
        .cast = cast(),
        .encodings = {makeEncoding, makeStarByStarEncoding},
        .campaign = makeCampaign()};
}

Expected<State> Betelgeuse::stateFrom(const RuleSet &set, const QJsonObject &view,
                                      std::optional<int> toMove, Seed seed)
{
    return readStart(view, toMove, Rules::from(set), Dice(seed));
}

QJsonObject Betelgeuse::wholeView(const State &state)
{
    return encodeWholeView(state);
}

std::vector<Event> Betelgeuse::apply(State &state, const Action &action)
{
    return TurnResolver(state).apply(action);
}

std::vector<Event> Betelgeuse::resign(State &state, int seat)
{
    return TurnResolver(state).resign(seat);
}

Expected<Action> Betelgeuse::parse(const State &state, const QString &text)
{
    return parseAction(text, {state.sky, state.rallies, state.toMove, state.ordersGiven});
}

QString Betelgeuse::notation(const Action &action)
{
    return actionText(action);
}

bool Betelgeuse::isSecret(const State &state, const Action &action)
{
    return state.rules.hasSecrets() && !std::holds_alternative<End>(action);
}

bool Betelgeuse::revealsSecret(const State &state, const Action &action)
{
    const bool isLastToOrder = seatsMarked(state.isIn).last() == state.toMove;
    return state.rules.hasSecrets() && std::holds_alternative<End>(action) && isLastToOrder;
}

std::optional<Event> Betelgeuse::seenBy(const Event &event, Viewer viewer)
{
    if (!event.isKnownTo(viewer))
        return std::nullopt;
    if (const auto *conquest = std::get_if<Conquest>(&event.news))
        return Event{Conquest{conquest->star, conquest->owner}};
    return event;
}

bool Betelgeuse::canAct(const View &view)
{
    return view.turn <= view.rules.turnLimit && seatsMarked(view.isIn).size() > 1
           && (view.rules.hold == 0 || std::ranges::max(view.points) < view.rules.hold)
           && view.isIn[view.toMove] && view.viewer.knowsSecretsOf(view.toMove);
}

Action Betelgeuse::randomAction(const View &view, Random &random)
{
    return randomOrder(view, random);
}

Decision<Action> Betelgeuse::think(const View &view, const Thinking &thinking)
{
    return decide(view, thinking);
}

QJsonObject Betelgeuse::toJson(const View &view)
{
    return encodeView(view);
}

QJsonObject Betelgeuse::toJson(const Event &event)
{
    return encodeEvent(event);
}

View Betelgeuse::readView(JsonFields &fields, const RuleSet &set)
{
    return decodeView(fields, Rules::from(set));
}

Event Betelgeuse::readEvent(JsonFields &fields, const RuleSet &set)
{
    return decodeEvent(fields, Rules::from(set));
}

} // namespace tf::betelgeuse
