#include "controllers/input/betelgeuse/guidance.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf::betelgeuse {

QString threatWarning(const Models &models)
{
    QList<StarRow> stars = models.stars.rows();
    stars.removeIf([](const StarRow &star) { return !star.threat; });
    if (stars.isEmpty())
        return {};
    const StarRow &first =
        *std::ranges::min_element(stars, {}, [](const StarRow &star) { return star.threat->turn; });
    const QString text = stars.size() == 1
                             ? Tr::tr("You are likely to lose %1 on turn %2 (%3).")
                             : Tr::tr("You are likely to lose %1 on turn %2 (%3), and %n more.",
                                      nullptr, int(stars.size()) - 1);
    return text.arg(models.starName(first.index), QString::number(first.threat->turn),
                    threatChanceText(*first.threat));
}

QString idlePrompt(const Models &models)
{
    const auto hasShips = [](const StarRow &star) {
        return star.takesOrders && star.garrison.value > 0;
    };
    if (std::ranges::none_of(models.stars.rows(), hasShips))
        return Tr::tr("You have no ships at home. End the turn, or skip to the next event.");
    return Tr::tr("Drag from one of your stars to another star, or end the turn.");
}

QString idleTip(const Models &models)
{
    const auto isFresh = [](const FleetRow &row) { return row.launchNumber.has_value(); };
    if (std::ranges::any_of(models.fleets.rows(), isFresh)) {
        const QString tip = Tr::tr("Until you end the turn, you can click a fleet that you have "
                                   "just sent and withdraw it.");
        return models.view().rules.isSimultaneous
                   ? tip + u' ' + Tr::tr("Your rivals cannot see it yet, nor you theirs.")
                   : tip;
    }
    if (std::ranges::count(models.stars.rows(), true, &StarRow::takesOrders) > 1)
        return Tr::tr("Point at a star to see its traffic. Shift-click or Shift-drag selects "
                      "several, and Ctrl+A all of yours. Right-click for more.");
    return Tr::tr("On each star: its ships, then what it produces. Beside it: the ships on their "
                  "way, and the turns until they land. Scroll to zoom.");
}

} // namespace tf::betelgeuse
