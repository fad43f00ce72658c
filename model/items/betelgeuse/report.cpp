#include "model/items/betelgeuse/report.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

constexpr int turnsReported = 10;

QString battleHeadline(const Battle &battle, const Models &models)
{
    const bool isCapture = battle.isCapture();
    const QString star = models.starName(battle.star);
    if (battle.attacker == models.you())
        return (isCapture ? Tr::tr("You took %1") : Tr::tr("You failed to take %1")).arg(star);
    const QString attacker = models.frame().seats[battle.attacker].name;
    if (battle.defender == models.you())
        return isCapture ? Tr::tr("You lost %1 to %2").arg(star, attacker)
                         : Tr::tr("You held %1").arg(star);
    return (isCapture ? Tr::tr("%2 took %1") : Tr::tr("%2 failed to take %1")).arg(star, attacker);
}

QString lossesIn(const Battle &battle, const Models &models)
{
    const auto nameOf = [&](int side) {
        if (side == neutral)
            return Tr::tr("neutrals");
        return side == models.you() ? Tr::tr("you") : models.frame().seats[side].name;
    };
    const auto lossOf = [](int ships, int left) {
        if (left > 0)
            return Tr::tr("%1 of %2").arg(ships - left).arg(ships);
        return ships > 1 ? Tr::tr("all %1").arg(ships) : QString::number(ships);
    };
    const QString attacker =
        battle.attacker == models.you() ? Tr::tr("You") : nameOf(battle.attacker);
    return Tr::tr("%1 lost %2, %3 %4")
        .arg(attacker, lossOf(battle.attackers, battle.survivors.attackers),
             nameOf(battle.defender), lossOf(battle.defenders, battle.survivors.defenders));
}

ReportRow battleRow(const Battle &battle, const Models &models)
{
    return {.star = battle.star,
            .subject = models.seatOf(battle.isCapture() ? battle.attacker : battle.defender),
            .headline = battleHeadline(battle, models),
            .detail = battle.defenders > 0
                          ? lossesIn(battle, models)
                          : Tr::tr("%n ship(s), unopposed", nullptr, battle.attackers),
            .isSetback = battle.isCapture() && battle.defender == models.you()};
}

ReportRow conquestRow(const Conquest &conquest, const Models &models)
{
    const auto owner = models.seatOf(conquest.owner);
    return {.star = conquest.star,
            .subject = owner,
            .headline = Tr::tr("%2 took %1").arg(models.starName(conquest.star), ownerName(owner)),
            .detail = Tr::tr("Fog hid the battle")};
}

ReportRow departureRow(int seat, const QString &cause, const Models &models)
{
    const Seat &leaver = models.frame().seats[seat];
    const bool isYou = seat == models.you();
    return {.subject = leaver,
            .headline = isYou ? Tr::tr("You are out") : Tr::tr("%1 is out").arg(leaver.name),
            .detail = cause,
            .isSetback = isYou};
}

QString departureCause(const HistoryEntry &entry)
{
    if (entry.isOnTime)
        return Tr::tr("Ran out of time");
    return entry.isForfeit ? Tr::tr("Forfeited") : Tr::tr("Resigned");
}

QList<ReportRow> newsOf(const HistoryEntry &entry, const Models &models)
{
    QList<ReportRow> rows;
    if (entry.isResignation)
        rows << departureRow(entry.seat, departureCause(entry), models);
    for (const Event &event : EventsOf<Betelgeuse>::unwrap(*entry.events)) {
        if (const auto *battle = std::get_if<Battle>(&event.news))
            rows << battleRow(*battle, models);
        else if (const auto *conquest = std::get_if<Conquest>(&event.news))
            rows << conquestRow(*conquest, models);
        else if (const auto *out = std::get_if<Eliminated>(&event.news))
            rows << departureRow(out->seat, Tr::tr("No star and no fleet left"), models);
    }
    return rows;
}

} // namespace

QList<ReportRow> reportRows(const Models &models)
{
    // A loss must not be pushed out of sight by the rest of its turn.
    const auto rank = [](const ReportRow &row) { return std::pair(row.turn, row.isSetback); };
    const auto past = models.past();
    QList<ReportRow> rows;
    for (auto entry =
             std::ranges::lower_bound(past, models.turn() - turnsReported, {}, &HistoryEntry::turn);
         entry != past.end(); ++entry) {
        for (ReportRow &row : newsOf(*entry, models)) {
            row.turn = entry->turn;
            row.isFresh = entry->turn >= models.turn() - 1;
            rows.insert(std::ranges::lower_bound(rows, rank(row), std::greater(), rank), row);
        }
    }
    return rows;
}

} // namespace tf::betelgeuse
