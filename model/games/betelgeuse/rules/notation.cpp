#include "model/games/betelgeuse/rules/notation.h"

#include "model/core/overloaded.h"
#include "model/core/text.h"

namespace tf::betelgeuse {
namespace {

Expected<int> parseStar(const QString &word, const Table &table)
{
    const int number = word.toInt();
    if (number < 1 || number > table.sky.starCount())
        return Error{Tr::tr("there is no star %1; the stars are 1 to %2")
                         .arg(quoted(word), QString::number(table.sky.starCount()))};
    return number - 1;
}

/// Two stars, the first the mover's own. A standing order may have "off" for the second.
Expected<Rally> parseRoute(const QString &source, const QString &goal, const Table &table,
                           bool mayBeOff)
{
    const auto from = parseStar(source, table);
    if (!from)
        return from.error();
    if (table.sky.stars[*from].owner != table.toMove)
        return Error{Tr::tr("star %1 is not yours").arg(*from + 1)};
    if (mayBeOff && goal == "off")
        return Rally{*from};
    const auto to = parseStar(goal, table);
    if (!to)
        return to.error();
    if (*from == *to)
        return Error{Tr::tr("star %1 cannot send ships to the same star").arg(*from + 1)};
    return Rally{*from, *to};
}

Expected<Action> parseLaunch(const QStringList &words, const Table &table)
{
    const auto route = parseRoute(words[0], words[1], table, false);
    if (!route)
        return route.error();
    const int garrison = table.sky.stars[route->from].ships;
    bool isNumber = false;
    const qint64 ships = words[2].toLongLong(&isNumber);
    if (!isNumber || ships < 1)
        return Error{Tr::tr("a fleet needs at least one ship, not %1").arg(quoted(words[2]))};
    if (ships > garrison)
        return Error{
            Tr::tr("star %1 has a garrison of only %2").arg(route->from + 1).arg(garrison)};
    return Action(Launch{route->from, route->to, int(ships)});
}

Expected<Action> parseRally(const QStringList &words, const Table &table)
{
    const auto rally = parseRoute(words[1], words[2], table, true);
    if (!rally)
        return rally.error();
    if (rally->to == noStar && table.rallies[rally->from] == noStar)
        return Error{Tr::tr("star %1 has no standing order").arg(rally->from + 1)};
    return Action(*rally);
}

Expected<Action> parseCancel(const QString &word, const Table &table)
{
    const int number = word.toInt();
    const int launches = int(table.freshLaunches().size());
    if (number < 1 || number > launches)
        return Error{Tr::tr("there is no launch %1 to cancel; this turn has %2")
                         .arg(quoted(word), QString::number(launches))};
    return Action(Cancel{number - 1});
}

} // namespace

QString actionText(const Action &action)
{
    const auto rallyText = [](const Rally &rally) {
        return QString("rally %1 %2")
            .arg(rally.from + 1)
            .arg(rally.to == noStar ? "off" : QString::number(rally.to + 1));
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

Expected<Action> parseAction(const QString &text, const Table &table)
{
    if (text.isEmpty() || text == "end")
        return Action(End{});
    if (table.ordersGiven >= mostOrders)
        return Error{Tr::tr("a turn has at most %1 orders; only 'end' is left").arg(mostOrders)};
    const QStringList words = text.split(u' ');
    if (words.size() == 3)
        return words[0] == "rally" ? parseRally(words, table) : parseLaunch(words, table);
    if (words.size() == 2 && words[0] == "cancel")
        return parseCancel(words[1], table);
    return Error{Tr::tr("%1 is not an order; write 2 5 10 to send ten ships from star 2 to star 5, "
                        "rally 2 5, rally 2 off, cancel 1 or end")
                     .arg(quoted(text))};
}

} // namespace tf::betelgeuse
