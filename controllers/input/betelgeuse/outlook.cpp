#include "controllers/input/betelgeuse/outlook.h"

#include "model/core/text.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/forecast.h"

#include <algorithm>

namespace tf::betelgeuse {

Outlook Outlook::of(const Launch &launch, const Models &models)
{
    const View &view = models.view();
    const Sky &sky = models.believed();
    const int trip = sky.travelTime(launch.from, launch.to);
    Forecast forecast;
    forecast.compute(sky, view.rules, trip);
    const auto [owner, ships] = forecast.at(launch.to, trip);

    Outlook outlook{sky.turn + trip, models.seatOf(owner), {ships}};
    const Star &goal = sky.stars[launch.to];
    const bool isContested = std::ranges::any_of(sky.fleets, [&](const Fleet &fleet) {
        return fleet.to == launch.to && fleet.arrival <= outlook.arrival
               && fleet.owner != goal.owner;
    });
    if (!view.seesStarsOf(goal.owner) && !hasEvidenceOf(view, launch.to))
        outlook.garrison.certainty = Figure::Certainty::Unknown;
    else if (!view.seesStarsOf(goal.owner) || isContested)
        outlook.garrison.certainty = Figure::Certainty::Estimated;

    outlook.isReinforcement = owner == view.toMove;
    outlook.isTooLate = outlook.arrival > view.rules.turnLimit;
    if (!outlook.isReinforcement && outlook.garrison.certainty != Figure::Certainty::Unknown)
        outlook.chance = captureChance(launch.ships, ships, view.rules.defence);
    return outlook;
}

QString Outlook::chanceText() const
{
    if (!chance)
        return {};
    const QString mark = garrison.certainty == Figure::Certainty::Estimated ? "~" : "";
    // Rounding must not promise a certainty, nor deny a chance.
    if (*chance > 0.999 && garrison.value > 0)
        return mark + ">99.9%";
    if (*chance < 0.001 && *chance > 0)
        return mark + "<0.1%";
    return mark + QString::number(100 * *chance, 'f', 1) + u'%';
}

QString Outlook::text() const
{
    if (isTooLate)
        return Tr::tr("Would arrive on turn %1, after the game has ended.").arg(arrival);
    const QString turn = QString::number(arrival);
    if (isReinforcement)
        return Tr::tr("Lands at the end of turn %1 and joins your %2.").arg(turn, garrison.text());
    if (!chance)
        return Tr::tr("Lands at the end of turn %1. Fog hides %2's garrison.")
            .arg(turn, ownerName(holder));
    return Tr::tr(
               "Lands at the end of turn %1 against a garrison of %2 (%3). Chance to capture: %4.")
        .arg(turn, garrison.text(), ownerName(holder), chanceText());
}

} // namespace tf::betelgeuse
