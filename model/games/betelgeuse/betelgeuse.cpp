#include "model/games/betelgeuse/betelgeuse.h"

#include "model/core/text.h"
#include "model/games/betelgeuse/bots/bots.h"
#include "model/games/betelgeuse/coach/coach.h"
#include "model/games/betelgeuse/rules/notation.h"
#include "model/games/betelgeuse/rules/referee.h"
#include "model/games/betelgeuse/rules/star_map.h"
#include "model/games/betelgeuse/rules/view_json.h"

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

QList<int> seatsMarked(const std::array<bool, mostPlayers> &marks)
{
    QList<int> seats;
    for (int seat = 0; seat < mostPlayers; ++seat) {
        if (marks[seat])
            seats << seat;
    }
    return seats;
}

void drawFog(View &view)
{
    for (int seat = 0; seat < view.rules.players; ++seat) {
        if (!view.viewer.knowsSecretsOf(seat))
            view.sky.traffic[seat] = {};
    }
    for (Star &star : view.sky.stars) {
        if (!view.sees(star))
            star = {.place = star.place, .owner = star.owner};
    }
    std::erase_if(view.sky.fleets,
                  [&](const Fleet &fleet) { return !view.viewer.knowsSecretsOf(fleet.owner); });
    std::erase_if(view.battles,
                  [&](const Battle &battle) { return !battle.isKnownTo(view.viewer); });
    if (!view.viewer.knowsSecretsOf(view.toMove))
        view.ordersGiven = 0;
}

} // namespace

QList<int> leadersOf(const std::array<Standing, mostPlayers> &standings, const Table &table)
{
    QList<int> seats = seatsMarked(table.isIn);
    std::pair best{0, 0};
    for (const int seat : seats)
        best = std::max(best, standings[seat].score());
    seats.removeIf([&](int seat) { return standings[seat].score() != best; });
    return seats;
}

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
        .seatNames = seatNames,
        .hasSecrets = [](const RuleSet &set) { return set.flag("fog"); },
        .coach = createCoach()};
}

State Betelgeuse::initialState(const RuleSet &set, Seed seed)
{
    const Rules rules = Rules::from(set);
    State state{{rules}, Dice(seed)};
    state.sky.stars = createStars(rules, state.dice);
    std::fill_n(state.isIn.begin(), rules.players, true);
    state.rallies.assign(rules.stars, noStar);
    state.sightings.resize(rules.fog ? std::size_t(rules.players) * rules.stars : 0);
    return state;
}

std::vector<Event> Betelgeuse::apply(State &state, const Action &action)
{
    return Referee(state).apply(action);
}

std::vector<Event> Betelgeuse::resign(State &state, int seat)
{
    return Referee(state).resign(seat);
}

std::optional<Outcome> Betelgeuse::outcome(const State &state)
{
    const auto seatsIn = std::ranges::count(state.isIn, true);
    if (seatsIn == 0)
        return Outcome{seatsMarked(state.wasIn), Tr::tr("The last fleets fell in the same turn.")};
    if (seatsIn == 1)
        return Outcome{seatsMarked(state.isIn), Tr::tr("No other player is left.")};
    if (!state.hasReachedLimit)
        return std::nullopt;
    const auto standings = state.sky.standings();
    const QList<int> leaders = leadersOf(standings, state);
    const Standing &best = standings[leaders.first()];
    return Outcome{leaders, Tr::tr("Turn %1 was the last. The best score: production %2, ships %3.")
                                .arg(state.sky.turn - 1)
                                .arg(best.production)
                                .arg(best.ships)};
}

Expected<Action> Betelgeuse::parse(const State &state, const QString &text)
{
    return parseAction(text, state);
}

QString Betelgeuse::notation(const Action &action)
{
    return actionText(action);
}

bool Betelgeuse::isSecret(const State &state, const Action &action)
{
    return state.rules.fog && !std::holds_alternative<End>(action);
}

bool Betelgeuse::revealsSecret(const State &state, const Action &action)
{
    const bool isLastToOrder = seatsMarked(state.isIn).last() == state.toMove;
    return state.rules.fog && std::holds_alternative<End>(action) && isLastToOrder;
}

std::optional<Event> Betelgeuse::seenBy(const Event &event, Viewer viewer)
{
    if (!event.isKnownTo(viewer))
        return std::nullopt;
    if (const auto *conquest = std::get_if<Conquest>(&event.news))
        return Event{Conquest{conquest->star, conquest->owner}};
    return event;
}

View Betelgeuse::view(const State &state, Viewer viewer)
{
    View view{state, state.rules.fog ? viewer : viewer.enlightened()};
    // A seat's view lists only its own standing orders, even without fog.
    for (int star = 0; star < view.sky.starCount(); ++star) {
        if (view.rallies[star] != noStar && !viewer.knowsSecretsOf(view.sky.stars[star].owner))
            view.rallies[star] = noStar;
    }
    if (view.viewer.knowsEverything())
        return view;
    drawFog(view);
    if (const auto seat = viewer.seat()) {
        const auto own = state.sightings.begin() + std::ptrdiff_t(*seat) * state.rules.stars;
        view.sightings.assign(own, own + state.rules.stars);
    }
    return view;
}

QJsonObject Betelgeuse::toJson(const View &view)
{
    return viewToJson(view);
}

Action Betelgeuse::randomAction(const View &view, Random &random)
{
    std::vector<int> own;
    for (int star = 0; star < view.sky.starCount(); ++star) {
        if (view.sky.stars[star].owner == view.toMove)
            own.push_back(star);
    }
    if (own.empty() || view.ordersGiven >= mostOrders || random.chance(0.5))
        return End{};
    if (const int launches = int(view.freshLaunches().size()); launches > 0 && random.chance(0.1))
        return Cancel{random.below(launches)};
    const int from = random.pick(own);
    const int to = (from + random.between(1, view.sky.starCount() - 1)) % view.sky.starCount();
    if (random.chance(0.1))
        return Rally{from, view.rallies[from] == noStar ? to : noStar};
    const int garrison = view.sky.stars[from].ships;
    return garrison > 0 ? Action(Launch{from, to, random.between(1, garrison)}) : End{};
}

Decision<Action> Betelgeuse::think(const View &view, const Thinking &thinking)
{
    return decide(view, thinking);
}

} // namespace tf::betelgeuse
