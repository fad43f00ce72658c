#include "controllers/input/betelgeuse/outlook.h"

#include "model/base/text.h"

namespace tf::betelgeuse {
namespace {

/// The goal at the end of a turn, had the seat to move sent nothing there at all.
Prospect::TurnEnd leftAlone(int goal, int turn, const Models &models)
{
    const View &view = models.view();
    Sky sky = models.believed();
    std::erase_if(sky.fleets, [&](const Fleet &fleet) { return fleet.owner == view.toMove; });
    std::vector<StandingOrder> rallies = view.rallies;
    for (int star = 0; star < sky.starCount(); ++star) {
        if (sky.stars[star].owner == view.toMove)
            rallies[star] = {};
    }
    return Prospect(sky, view.rules, rallies, goal, view.toMove, turn).after(turn);
}

Outlook::Errand errandTo(int goal, const Prospect &unaided, const Models &models)
{
    constexpr double asGoodAsSure = 0.9995;
    if (models.believed().stars[goal].owner != models.view().toMove)
        return Outlook::Errand::Capture;
    const Prospect::TurnEnd &last = unaided.after(unaided.lastTurn());
    return last.chance > asGoodAsSure ? Outlook::Errand::Reinforce : Outlook::Errand::Hold;
}

} // namespace

Outlook Outlook::of(const Orders &launches, const Models &models)
{
    const View &view = models.view();
    const int goal = launches.front().to;
    Sky sky = models.believed();
    Outlook outlook;
    for (const Launch &launch : launches)
        outlook.arrival =
            std::max(outlook.arrival, sky.launch(launch.from, goal, launch.ships).arrival);
    const Prospect aided(sky, view.rules, view.rallies, goal, view.toMove, outlook.arrival);
    // The ships have still left their stars, so no standing order can send them a second time.
    sky.fleets.resize(sky.fleets.size() - launches.size());
    const Prospect unaided(sky, view.rules, view.rallies, goal, view.toMove, outlook.arrival);

    outlook.errand = errandTo(goal, unaided, models);
    outlook.lastBattle = aided.lastTurn();
    outlook.isTooLate = outlook.arrival > view.rules.turnLimit;
    const bool isAttack = outlook.errand == Errand::Capture;
    const bool isInFog = !view.stars[goal].isInSight();
    const Prospect::TurnEnd met =
        isAttack ? leftAlone(goal, outlook.arrival, models) : unaided.after(outlook.arrival);
    outlook.holder = models.seatOf(met.owner);
    outlook.garrison = {met.ships, isInFog || !met.isCertain || !met.isExact
                                       ? Figure::Certainty::Estimated
                                       : Figure::Certainty::Known};
    outlook.otherShips = unaided.shipsLandedBy(outlook.arrival);
    if (models.stars.at(goal).garrison.certainty == Figure::Certainty::Guessed) {
        outlook.garrison.certainty = Figure::Certainty::Guessed;
        return outlook;
    }
    const auto chanceAfter = [&](int turn) {
        const Prospect::TurnEnd &end = aided.after(turn);
        return Chance{end.chance, end.isCertain, isInFog || !end.isExact};
    };
    if (outlook.errand != Errand::Reinforce)
        outlook.chance = chanceAfter(isAttack ? outlook.arrival : outlook.lastBattle);
    if (isAttack && outlook.lastBattle > outlook.arrival)
        outlook.chanceToKeep = chanceAfter(outlook.lastBattle);
    return outlook;
}

QString Outlook::text() const
{
    if (isTooLate)
        return Tr::tr("Would arrive on turn %1, after the game has ended.").arg(arrival);
    const QString turn = QString::number(arrival);
    if (errand == Errand::Reinforce)
        return Tr::tr("Lands at the end of turn %1 and joins your %2.").arg(turn, garrison.text());
    if (errand == Errand::Hold)
        return Tr::tr("Lands at the end of turn %1. Chance that it is yours after turn %2: %3.")
            .arg(turn, QString::number(lastBattle), chanceText());
    if (!chance)
        return Tr::tr("Lands at the end of turn %1. Fog hides %2's garrison: perhaps %3 by then.")
            .arg(turn, ownerName(holder), QString::number(garrison.value));
    const QString landing =
        otherShips > 0 ? Tr::tr("With %n more on the way, lands on turn %1 against %2 (%3).",
                                nullptr, otherShips)
                       : Tr::tr("Lands at the end of turn %1 against a garrison of %2 (%3).");
    const QString odds =
        chanceToKeep ? Tr::tr("Chance to capture: %1; to keep past turn %2: %3.")
                           .arg(chanceText(), QString::number(lastBattle), chanceToKeep->text())
                     : Tr::tr("Chance to capture: %1.").arg(chanceText());
    return landing.arg(turn, garrison.text(), ownerName(holder)) + u' ' + odds;
}

} // namespace tf::betelgeuse
