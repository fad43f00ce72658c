#include "model/games/betelgeuse/rules/notation.h"

#include "model/base/overloaded.h"
#include "model/base/text.h"

namespace tf::betelgeuse {
namespace {

Expected<int> parseStar(const QString &word, const Mover &mover)
{
    const int number = word.toInt();
    if (number < 1 || number > mover.sky.starCount())
        return Error{Tr::tr("there is no star %1; the stars are 1 to %2")
                         .arg(quoted(word), QString::number(mover.sky.starCount()))};
    return number - 1;
}

/// Two stars, the first the mover's own. A standing order may have "off" for the second.
Expected<Rally> parseRoute(const QString &source, const QString &goal, const Mover &mover,
                           bool mayBeOff)
{
    const auto from = parseStar(source, mover);
    if (!from)
        return from.error();
    if (mover.sky.stars[*from].owner != mover.seat)
        return Error{Tr::tr("star %1 is not yours").arg(*from + 1)};
    if (mayBeOff && goal == "off")
        return Rally{*from};
    const auto to = parseStar(goal, mover);
    if (!to)
        return to.error();
    if (*from == *to)
        return Error{Tr::tr("star %1 cannot send ships to the same star").arg(*from + 1)};
    return Rally{*from, *to};
}

Expected<Action> parseLaunch(const QStringList &words, const Mover &mover)
{
    const auto route = parseRoute(words[0], words[1], mover, false);
    if (!route)
        return route.error();
    const int garrison = mover.sky.stars[route->from].ships;
    bool isNumber = false;
    const qint64 ships = words[2].toLongLong(&isNumber);
    if (!isNumber || ships < 1)
        return Error{Tr::tr("a fleet needs at least one ship, not %1").arg(quoted(words[2]))};
    if (ships > garrison)
        return Error{
            Tr::tr("star %1 has a garrison of only %2").arg(route->from + 1).arg(garrison)};
    return Action(Launch{route->from, route->to, int(ships)});
}

Expected<Action> parseRally(const QStringList &words, const Mover &mover)
{
    const auto rally = parseRoute(words[1], words[2], mover, true);
    if (!rally)
        return rally.error();
    if (rally->to == noStar && mover.rallies[rally->from].to == noStar)
        return Error{Tr::tr("star %1 has no standing order").arg(rally->from + 1)};
    return Action(*rally);
}

Expected<Action> parseRallyWithReserve(const QStringList &words, const Mover &mover)
{
    const auto route = parseRoute(words[1], words[2], mover, false);
    if (!route)
        return route.error();
    bool isNumber = false;
    const int keep = words[4].toInt(&isNumber);
    if (!isNumber || keep < 0 || keep > largestReserve)
        return Error{Tr::tr("a star can keep from 0 to %1 ships, not %2")
                         .arg(QString::number(largestReserve), quoted(words[4]))};
    return Action(Rally{route->from, route->to, keep});
}

Expected<Action> parseCancel(const QString &word, const Mover &mover)
{
    const int number = word.toInt();
    const int launches = int(freshLaunches(mover.sky.fleets, mover.sky.turn, mover.seat).size());
    if (number < 1 || number > launches)
        return Error{Tr::tr("there is no launch %1 to cancel; this turn has %2")
                         .arg(quoted(word), QString::number(launches))};
    return Action(Cancel{number - 1});
}

} // namespace

QString actionText(const Action &action)
{
    const auto rallyText = [](const Rally &rally) {
        const QString route = QString("rally %1 %2")
                                  .arg(rally.from + 1)
                                  .arg(rally.to == noStar ? "off" : QString::number(rally.to + 1));
        return rally.keep > 0 ? QString("%1 keep %2").arg(route).arg(rally.keep) : route;
    };
    return std::visit(Overloaded{[](End) { return QString("end"); }, rallyText,
                                 [](const Launch &launch) {
                                     return QString("%1 %2 %3")
                                         .arg(launch.from + 1)
                                         .arg(launch.to + 1)
                                         .arg(launch.ships);
                                 },
                                 [](const Cancel &cancel) {
                                     return QString("cancel %1").arg(cancel.launch + 1);
                                 }},
                      action);
}

Expected<Action> parseAction(const QString &text, const Mover &mover)
{
    if (text.isEmpty() || text == "end")
        return Action(End{});
    if (mover.ordersGiven >= mostOrders)
        return Error{Tr::tr("a turn has at most %1 orders; only 'end' is left").arg(mostOrders)};
    const QStringList words = text.split(u' ');
    if (words.size() == 3)
        return words[0] == "rally" ? parseRally(words, mover) : parseLaunch(words, mover);
    if (words.size() == 5 && words[0] == "rally" && words[3] == "keep")
        return parseRallyWithReserve(words, mover);
    if (words.size() == 2 && words[0] == "cancel")
        return parseCancel(words[1], mover);
    return Error{Tr::tr("%1 is not an order; write 2 5 10 to send ten ships from star 2 to star 5, "
                        "rally 2 5, rally 2 5 keep 10, rally 2 off, cancel 1 or end")
                     .arg(quoted(text))};
}

} // namespace tf::betelgeuse
