#include "model/games/betelgeuse/coach/coach.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/coach/chances.h"
#include "model/games/betelgeuse/coach/critic.h"
#include "model/games/betelgeuse/rules/notation.h"

#include <limits>

namespace tf::betelgeuse {
namespace {

/// Until the last fleet in flight has landed, and for at least so many turns.
Forecast forecastOf(const Sky &sky, const Rules &rules, int &horizon)
{
    for (const Fleet &fleet : sky.fleets)
        horizon = std::max(horizon, fleet.arrival - sky.turn);
    Forecast forecast;
    forecast.compute(sky, rules, horizon);
    return forecast;
}

QString reasonToLaunch(const Launch &launch, const View &view)
{
    const Sky sky = believedSky(view);
    const int trip = sky.travelTime(launch.from, launch.to);
    int horizon = trip;
    const Forecast forecast = forecastOf(sky, view.rules, horizon);
    const auto [holder, garrison] = forecast.at(launch.to, trip);
    if (holder != view.toMove) {
        const double chance =
            std::min(captureChance(launch.ships, garrison, sky.stars[launch.to].defence),
                     garrison > 0 ? 0.99 : 1);
        const QString odds = view.stars[launch.to].isInSight()
                                 ? percentText(chance)
                                 : Tr::tr("%1 by estimate").arg(percentText(chance));
        const QString text = chance >= 0.5 ? Tr::tr("takes star %1 on turn %2, %3")
                                           : Tr::tr("threatens star %1 on turn %2; %3 to take it");
        const QString capture = text.arg(launch.to + 1).arg(sky.turn + trip).arg(odds);
        return sky.stars[launch.to].owner == view.toMove
                   ? Tr::tr("once it has fallen, %1").arg(capture)
                   : capture;
    }
    const bool wouldFall = forecast.at(launch.to, horizon).owner != view.toMove;
    const QString text = wouldFall ? Tr::tr("reaches star %1 on turn %2, before it would fall")
                                   : Tr::tr("strengthens star %1 on turn %2");
    return text.arg(launch.to + 1).arg(sky.turn + trip);
}

QList<Mark> marksOfOrder(const Action &action)
{
    if (const auto *launch = std::get_if<Launch>(&action))
        return {{.place = launch->to,
                 .from = launch->from,
                 .label = Tr::tr("Send %1").arg(launch->ships)}};
    if (const auto *rally = std::get_if<Rally>(&action); rally && rally->to != noStar)
        return {{.place = rally->to, .from = rally->from}};
    return {};
}

Hint orderHint(const Action &action, const View &view)
{
    QString reason;
    if (const auto *launch = std::get_if<Launch>(&action)) {
        reason = reasonToLaunch(*launch, view);
    } else if (std::holds_alternative<End>(action)) {
        const int cycle = view.rules.productionCycle;
        const int harvest = (view.turn + cycle - 1) / cycle * cycle;
        reason = harvest > view.rules.turnLimit
                     ? Tr::tr("no launch pays before the game ends")
                     : Tr::tr("no launch pays now; the stars produce on turn %1").arg(harvest);
    }
    return {actionText(action), reason, marksOfOrder(action)};
}

} // namespace

Expected<Action> BetelgeuseCoach::parse(const View &view, const QString &text)
{
    return parseAction(
        text, {believedSky(view), view.rallies, view.toMove, view.ordersGiven.value_or(0)});
}

QString BetelgeuseCoach::nameOf(const QString &action)
{
    const QStringList words = action.split(u' ');
    if (action == "end")
        return Tr::tr("end the turn");
    if (words.size() == 5)
        return Tr::tr("always send all but %3 from star %1 to star %2")
            .arg(words[1], words[2], words[4]);
    if (words.size() != 3 || words[2] == "off")
        return action;
    if (words[0] == "rally")
        return Tr::tr("always send from star %1 to star %2").arg(words[1], words[2]);
    return Tr::tr("send %3 from star %1 to star %2").arg(words[0], words[1], words[2]);
}

Hint BetelgeuseCoach::hint(const View &view, const Thinking &thinking)
{
    return orderHint(adviceFor(view, thinking), view);
}

Judgement BetelgeuseCoach::judge(const View &view, const Action &action, const Thinking &thinking)
{
    const auto better = improveOn(action, view, thinking);
    if (!better)
        return {orderHint(action, view)};
    Hint hint = orderHint(better->action, view);
    for (const Launch &launch : better->plan)
        hint.line << actionText(launch);
    hint.line << actionText(End{});
    return {hint, better->gain, gradeOf(better->gain)};
}

QList<Mark> BetelgeuseCoach::marksOf(const View &, const Action &action)
{
    return marksOfOrder(action);
}

Survey BetelgeuseCoach::survey(const View &view, const Thinking &)
{
    const Sky sky = believedSky(view);
    int horizon = 0;
    const Forecast forecast = forecastOf(sky, view.rules, horizon);
    Survey survey;
    for (int star = 0; star < sky.starCount(); ++star) {
        int turns = 0;
        while (turns <= horizon && forecast.at(star, turns).owner == sky.stars[star].owner)
            ++turns;
        if (turns <= horizon && sky.stars[star].owner != neutral)
            survey.marks << Mark{
                .kind = Mark::Kind::Danger,
                .place = star,
                .label = Tr::tr("#%1 falls on turn %2").arg(star + 1).arg(sky.turn + turns)};
    }
    survey.caption =
        survey.marks.isEmpty()
            ? Tr::tr("No star is forecast to fall to the fleets in sight.")
            : Tr::tr("%n star(s) will fall to the fleets in sight, if battles go as on average.",
                     nullptr, int(survey.marks.size()));
    return survey;
}

QList<Gauge> BetelgeuseCoach::gauges(const View &view)
{
    const auto standings = believedSky(view).standings();
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    Gauge ships{Tr::tr("Ships")};
    Gauge production{Tr::tr("Production")};
    Gauge points{Tr::tr("Points")};
    for (int seat = 0; seat < view.rules.players; ++seat) {
        const bool isKnown = view.seesStarsOf(seat);
        ships.values << (isKnown ? standings[seat].ships : unknown);
        production.values << (isKnown ? standings[seat].production : unknown);
        points.values << standings[seat].points;
    }
    QList<Gauge> gauges{{Tr::tr("Winning chances"), winningChances(view)}, ships, production};
    if (view.rules.hold > 0)
        gauges << points;
    return gauges;
}

QList<double> BetelgeuseCoach::luck(const View &before, const Action &, const View &after)
{
    QList<double> luck;
    for (const Battle &battle : after.battles) {
        if (battle.turn != before.turn)
            continue;
        luck.resize(after.rules.players);
        const double surprise =
            int(battle.isCapture())
            - captureChance(battle.attackers, battle.defenders, after.stars[battle.star].defence);
        luck[battle.attacker] += surprise;
        if (battle.defender != neutral)
            luck[battle.defender] -= surprise;
    }
    return luck;
}

QString BetelgeuseCoach::luckText(double luck)
{
    return Tr::tr("%1 battles, compared with the odds").arg(signedText(luck, 1));
}

} // namespace tf::betelgeuse
