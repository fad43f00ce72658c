#include "model/games/betelgeuse/rules/event.h"

#include "model/base/overloaded.h"
#include "model/base/text.h"
#include "model/core/seat.h"

namespace tf::betelgeuse {
namespace {

QString fleetText(const FleetNews &news)
{
    const Fleet &fleet = news.fleet;
    if (news.type == FleetNews::Type::Landed)
        return {};
    if (news.type == FleetNews::Type::Withdrawn)
        return Tr::tr("The fleet to star %1 is withdrawn.").arg(fleet.to + 1);
    if (news.type == FleetNews::Type::Rallied)
        return Tr::tr("Star %1 sends %2 to star %3.")
            .arg(fleet.from + 1)
            .arg(fleet.ships)
            .arg(fleet.to + 1);
    if (news.type == FleetNews::Type::Revealed)
        return Tr::tr("%4 sends %2 from star %1 to star %3.")
            .arg(fleet.from + 1)
            .arg(fleet.ships)
            .arg(fleet.to + 1)
            .arg(seatToken(fleet.owner));
    return Tr::tr("Lands on turn %1.").arg(fleet.arrival);
}

QString rallyText(const Rally &rally)
{
    if (rally.to == noStar)
        return Tr::tr("Star %1 keeps its ships.").arg(rally.from + 1);
    if (rally.keep > 0)
        return Tr::tr("Star %1 always sends all but %3 to star %2.")
            .arg(rally.from + 1)
            .arg(rally.to + 1)
            .arg(rally.keep);
    return Tr::tr("Star %1 always sends to star %2.").arg(rally.from + 1).arg(rally.to + 1);
}

QString battleText(const Battle &battle)
{
    const QString text = battle.isCapture() ? Tr::tr("%4 takes star %1, %2 against %3.")
                                            : Tr::tr("Star %1 repels %4, %2 against %3.");
    return text.arg(battle.star + 1)
        .arg(battle.attackers)
        .arg(battle.defenders)
        .arg(seatToken(battle.attacker));
}

} // namespace

bool Event::isKnownTo(Viewer viewer) const
{
    const auto missedTheFight = [&](const Conquest &conquest) {
        return !viewer.knowsEverything() && !(viewer.seat() && conquest.fought.at(*viewer.seat()));
    };
    const auto isNewsOfFleet = [&](const FleetNews &each) {
        const bool sawTheLaunch = viewer.knowsSecretsOf(each.fleet.owner);
        return each.type == FleetNews::Type::Revealed ? !sawTheLaunch : sawTheLaunch;
    };
    return (!isInFog && !isSecretOrder)
           || std::visit(
               Overloaded{isNewsOfFleet,
                          [&](const RallyNews &each) { return viewer.knowsSecretsOf(each.seat); },
                          [&](const Battle &battle) { return battle.isKnownTo(viewer); },
                          missedTheFight, [](const auto &) { return true; }},
               news);
}

QString Event::text() const
{
    return std::visit(
        Overloaded{
            [](const FleetNews &each) { return fleetText(each); },
            [](const Battle &battle) { return battleText(battle); },
            [](const RallyNews &each) { return rallyText(each.rally); },
            [](Produced) { return Tr::tr("The stars produce."); },
            [](const Conquest &each) {
                return Tr::tr("%1 takes star %2.").arg(seatToken(each.owner)).arg(each.star + 1);
            },
            [](Eliminated each) { return Tr::tr("%1 is out.").arg(seatToken(each.seat)); }},
        news);
}

} // namespace tf::betelgeuse
