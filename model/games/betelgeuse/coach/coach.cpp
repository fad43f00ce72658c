#include "model/games/betelgeuse/coach/coach.h"

#include "model/base/text.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/coach/chances.h"
#include "model/games/betelgeuse/coach/critic.h"
#include "model/games/betelgeuse/coach/faults.h"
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

} // namespace

Expected<Action> BetelgeuseCoach::parse(const View &view, const QString &text)
{
    return parseAction(
        text, {believedSky(view), view.rallies, view.toMove, view.ordersGiven.value_or(0)});
}

QString BetelgeuseCoach::nameOf(const QString &action)
{
    if (const QStringList turn = action.split(u';'); turn.size() > 1)
        return turn.size() == 2 ? nameOf(turn.first())
                                : Tr::tr("send %1 fleets").arg(turn.size() - 1);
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
    return adviceFor(view, thinking);
}

Judgement BetelgeuseCoach::judge(const View &view, const Action &action, const Thinking &thinking)
{
    return std::holds_alternative<End>(action) ? judgeTurn(view, thinking)
                                               : judgeOrder(action, view, thinking);
}

QList<Mark> BetelgeuseCoach::marksOf(const View &, const Action &action)
{
    if (const auto *launch = std::get_if<Launch>(&action))
        return {arrowOf(*launch)};
    if (const auto *rally = std::get_if<Rally>(&action); rally && rally->to != noStar)
        return {{.place = rally->to, .from = rally->from}};
    return {};
}

QList<Idea> BetelgeuseCoach::ideas()
{
    return faultIdeas();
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
