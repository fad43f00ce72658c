#include "model/games/betelgeuse/rules/diagram.h"

#include "model/base/text.h"

#include <QStringList>

namespace tf::betelgeuse {

QString diagramOf(const View &view)
{
    const auto figure = [](std::optional<int> known) {
        return known ? QString::number(*known) : QString("?");
    };
    QStringList lines{Tr::tr("star   x   y  seat  production  ships")};
    const bool showsDefence = view.defencesDiffer();
    const bool showsGrowth = view.rules.growth > 0;
    if (showsDefence)
        lines.last() += Tr::tr("  defence");
    if (showsGrowth)
        lines.last() += Tr::tr("  grown");
    for (int index = 0; index < view.starCount(); ++index) {
        const SeenStar &star = view.stars[index];
        lines << QString("%1 %2 %3 %4 %5 %6")
                     .arg(index + 1, 4)
                     .arg(star.place.x(), 3)
                     .arg(star.place.y(), 3)
                     .arg(star.owner == neutral ? QString("-") : QString::number(star.owner), 5)
                     .arg(figure(star.production), 11)
                     .arg(figure(star.ships), 6);
        if (showsDefence)
            lines.last() += percentText(star.defence).rightJustified(9);
        if (showsGrowth)
            lines.last() += (star.isInSight() ? figure(star.grown) : figure({})).rightJustified(7);
    }
    for (const Fleet &fleet : view.fleets) {
        lines << Tr::tr("Seat %1's fleet of %2 from star %3 reaches star %4 in turn %5")
                     .arg(fleet.owner)
                     .arg(fleet.ships)
                     .arg(fleet.from + 1)
                     .arg(fleet.to + 1)
                     .arg(fleet.arrival);
    }
    lines << Tr::tr("Turn %1, seat %2's").arg(view.turn).arg(view.toMove);
    return lines.join(u'\n');
}

} // namespace tf::betelgeuse
