#include "views/games/betelgeuse/sky/star_labels.h"

#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/theme.h"

namespace tf::betelgeuse {
namespace {

LabelPlacer::Label garrisonLabel(const StarRow &star, bool showsYield)
{
    return {star.garrison.text(), showsYield ? u'+' + star.yield.text() : QString(),
            star.isGiant && !star.owner ? theme().giant : skyColor(star.color())};
}

} // namespace

QList<std::optional<QRectF>> labelGarrisons(LabelPlacer &labels, const Chart &chart,
                                            const QList<StarRow> &stars)
{
    for (const StarRow &star : stars)
        labels.addStar(chart.centerOf(star.index), chart.radiusOf(star.index),
                       garrisonLabel(star, false));
    QList<std::optional<QRectF>> areas(stars.size());
    for (const bool isOwned : {true, false}) {
        for (const StarRow &star : stars) {
            if (star.owner.has_value() != isOwned)
                continue;
            std::optional<QRectF> &area = areas[star.index];
            if (star.yield.certainty == Figure::Certainty::Known)
                area = labels.attach(garrisonLabel(star, true), star.index, false);
            if (!area)
                area = labels.attach(garrisonLabel(star, false), star.index, true);
        }
    }
    return areas;
}

} // namespace tf::betelgeuse
