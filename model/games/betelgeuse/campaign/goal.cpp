#include "model/games/betelgeuse/campaign/goal.h"

#include "model/base/json.h"
#include "model/core/start.h"

#include <algorithm>

namespace tf::betelgeuse {

namespace {

/// Reads one level of a goal. A slip in a key would change what is asked, so none is passed over.
class GoalReader
{
public:
    GoalReader(const QJsonObject &json, const QStringList &moreKeys, const Mission &mission)
        : m_rules(Rules::from(mission.rules)), m_seat(mission.seat)
    {
        const QStringList keys =
            QStringList{"own", "defeat", "stars", "production", "ships", "points"} + moreKeys;
        const auto object = withStandardKeys(json, keys, nullptr);
        if (!object) {
            fields.fail(object.error().message);
            return;
        }
        fields = JsonFields(*object);
        for (const QString &key : object->keys()) {
            if (!keys.contains(key))
                fields.fail(Tr::tr("unknown field %1; the fields here are %2")
                                .arg(quoted(key), keys.join(", "))
                            + spellingHint(key, keys));
        }
    }

    JsonFields fields{QJsonObject()};

    QList<int> stars(const QString &key)
    {
        QList<int> found = distinct(key, 1, m_rules.stars);
        for (int &star : found)
            --star;
        return found;
    }

    QList<int> rivals(const QString &key)
    {
        QList<int> seats = distinct(key, 0, m_rules.players - 1);
        if (seats.contains(m_seat))
            fields.fail(Tr::tr("'%1' has the player's own seat, %2").arg(key).arg(m_seat));
        return seats;
    }

    Terms terms()
    {
        constexpr int plenty = 1'000'000;
        if (m_rules.hold == 0 && (fields.has("points") || fields.has("concede")))
            fields.fail(Tr::tr("these rules have no giant, and so no points"));
        return {.own = stars("own"),
                .defeat = rivals("defeat"),
                .stars = int(fields.integer("stars", 1, m_rules.stars, 0)),
                .production = int(fields.integer("production", 1, plenty, 0)),
                .ships = int(fields.integer("ships", 1, plenty, 0)),
                .points = int(fields.integer("points", 1, m_rules.hold, 0)),
                .by = int(fields.integer("by", 1, m_rules.turnLimit, 0)),
                .fleets = int(fields.integer("fleets", 1, plenty, 0)),
                .concede = fields.numberOrNull("concede", 0, m_rules.hold)};
    }

private:
    QList<int> distinct(const QString &key, int lowest, int highest)
    {
        QList<int> numbers = fields.has(key) ? fields.numbers(key, lowest, highest) : QList<int>();
        std::ranges::sort(numbers);
        numbers.resize(std::ranges::unique(numbers).begin() - numbers.begin());
        return numbers;
    }

    Rules m_rules;
    int m_seat;
};

Terms medalTerms(JsonFields &goal, const QString &key, const Mission &mission)
{
    GoalReader reader(goal.object(key), {"by", "fleets", "concede"}, mission);
    Terms terms = reader.terms();
    if (!reader.fields.status())
        goal.fail(reader.fields.status().error().at(key).message);
    return terms;
}

int firstTurnOf(const Mission &mission)
{
    const auto start = PositionFields::read(*mission.game, mission.rules, mission.start, nullptr);
    return start ? start->view["turn"].toInt(1) : 1;
}

} // namespace

bool Terms::areMetBy(int seat, const View &view) const
{
    // With nobody left to stop it, the seat could have whatever it liked.
    if (isLastLeft(view, seat))
        return true;
    const Standing has = standingIn(view, seat);
    return std::ranges::all_of(own, [&](int star) { return view.stars[star].owner == seat; })
           && std::ranges::none_of(defeat, [&](int rival) { return view.isIn[rival]; })
           && has.stars >= stars && has.production >= production && has.ships >= ships
           && has.points >= points;
}

bool Terms::allow(int seat, const View &view, int lastTurn) const
{
    return (by == 0 || lastTurn <= by) && (fleets == 0 || fleetsSent(view, seat) <= fleets)
           && (!concede || rivalPoints(view, seat) <= *concede);
}

Expected<Goal> Goal::of(const Mission &mission)
{
    GoalReader reader(mission.goal, {"last", "keep", "spare", "silver", "gold"}, mission);
    JsonFields &fields = reader.fields;
    const Goal goal{.seat = mission.seat,
                    .firstTurn = firstTurnOf(mission),
                    .terms = reader.terms(),
                    .lasts = fields.flag("last", false),
                    .keep = reader.stars("keep"),
                    .spare = reader.rivals("spare"),
                    .silver = medalTerms(fields, "silver", mission),
                    .gold = medalTerms(fields, "gold", mission)};
    if (goal.silver.isEmpty() != goal.gold.isEmpty())
        fields.fail(Tr::tr("'silver' and 'gold' must both ask for something, or neither"));
    for (const int by : {goal.silver.by, goal.gold.by}) {
        if (by > 0 && by < goal.firstTurn)
            fields.fail(Tr::tr("no medal can be won by turn %1, as play begins on turn %2")
                            .arg(by)
                            .arg(goal.firstTurn));
    }
    if (goal.silver.by > 0 && goal.gold.by > goal.silver.by)
        fields.fail(Tr::tr("gold cannot allow more turns than silver"));
    for (const int rival : goal.terms.defeat + goal.silver.defeat + goal.gold.defeat) {
        if (goal.spare.contains(rival))
            fields.fail(Tr::tr("seat %1 cannot be both defeated and spared").arg(rival));
    }
    return fields.status() ? Expected(goal) : fields.status().error();
}

std::optional<int> Goal::lostStar(const View &view) const
{
    // By the battles and not the owners, as a star can be lost and won back in one turn.
    for (const Battle &battle : view.battles) {
        if (battle.turn >= firstTurn && battle.defender == seat && battle.isCapture()
            && keep.contains(battle.star))
            return battle.star;
    }
    return std::nullopt;
}

std::optional<int> Goal::lostAlly(const View &view) const
{
    const auto ally = std::ranges::find_if(spare, [&](int other) { return !view.isIn[other]; });
    return ally == spare.end() ? std::nullopt : std::optional(*ally);
}

Verdict::State Goal::stateIn(const View &view, const std::optional<Outcome> &outcome) const
{
    using enum Verdict::State;
    if (!view.isIn[seat] || lostStar(view) || lostAlly(view))
        return Failed;
    const bool isWinner = outcome && outcome->winner() == seat;
    if (terms.isEmpty() && !lasts)
        return !outcome ? Open : isWinner ? Solved : Failed;
    const bool isDue = lasts ? isWinner || (outcome && outcome->ending == Ending::Limit)
                             : isWinner || view.turn > firstTurn;
    if (isDue && terms.areMetBy(seat, view))
        return Solved;
    return outcome ? Failed : Open;
}

int Goal::medalIn(const View &view, Verdict::State state) const
{
    if (state == Verdict::State::Failed)
        return 0;
    const auto holds = [&](const Terms &asked) {
        return state == Verdict::State::Open
                   ? asked.allow(seat, view, view.turn)
                   : asked.allow(seat, view, view.turn - 1) && asked.areMetBy(seat, view);
    };
    if (!hasMedals() || !holds(silver))
        return 1;
    return holds(gold) ? 3 : 2;
}

bool isLastLeft(const View &view, int seat)
{
    return seatsMarked(view.isIn) == QList{seat};
}

Standing standingIn(const View &view, int seat)
{
    Standing has{.points = view.points[seat]};
    for (const SeenStar &star : view.stars) {
        if (star.owner != seat)
            continue;
        ++has.stars;
        has.production += star.production.value_or(0);
        has.ships += star.ships.value_or(0);
    }
    for (const Fleet &fleet : view.fleets)
        has.ships += fleet.owner == seat ? fleet.ships : 0;
    return has;
}

int rivalPoints(const View &view, int seat)
{
    auto points = view.points;
    points[seat] = 0;
    return std::ranges::max(points);
}

int fleetsSent(const View &view, int seat)
{
    return view.traffic[seat].value_or(Traffic()).fleets;
}

} // namespace tf::betelgeuse
