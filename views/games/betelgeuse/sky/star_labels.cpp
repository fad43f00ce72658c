#include "views/games/betelgeuse/sky/star_labels.h"

#include "model/base/text.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/theme.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

Label shortestLabel(const StarRow &star)
{
    return {star.garrison.text(),
            {},
            star.isGiant && !star.owner ? theme().giant : skyColor(star.color())};
}

/// What a star's label may say on its rim, the fullest first.
QList<Label> rimLabels(const StarRow &star)
{
    constexpr int mostPips = 5;
    Label label = shortestLabel(star);
    QList<Label> labels{label};
    if (star.age) {
        label.icon = Label::Icon::Clock;
        label.note = QString::number(*star.age);
        labels.prepend(label);
    }
    if (star.yield.certainty != Figure::Certainty::Unknown) {
        label.detail = u'+' + QString::number(star.yield.value);
        labels.prepend(label);
    }
    if (star.growthLimit > 0) {
        label.pips = std::min(star.growthLimit, mostPips);
        label.litPips = star.grown.value * label.pips / star.growthLimit;
        labels.prepend(label);
    }
    return labels;
}

std::optional<QRectF> labelGarrison(LabelPlacer &labels, const StarRow &star)
{
    for (const Label &label : rimLabels(star)) {
        if (const auto area = labels.attach(label, star.index))
            return area;
    }
    return labels.cover(shortestLabel(star), star.index);
}

} // namespace

QList<std::optional<QRectF>> labelGarrisons(LabelPlacer &labels, const Chart &chart,
                                            const QList<StarRow> &stars, const Spotlight &spotlight)
{
    for (const StarRow &star : stars)
        labels.addStar(chart.centerOf(star.index), chart.radiusOf(star.index), shortestLabel(star));
    QList<std::optional<QRectF>> areas(stars.size());
    for (const bool isOwned : {true, false}) {
        for (const StarRow &star : stars) {
            if (star.owner.has_value() != isOwned)
                continue;
            labels.setOpacity(spotlight.opacityOfStar(star.index));
            areas[star.index] = labelGarrison(labels, star);
        }
    }
    labels.setOpacity(1);
    return areas;
}

QList<Label> nameLabels(const StarRow &star, const Models &models)
{
    Label label{{}, QString("#%1").arg(star.index + 1), skyColor({}), Label::Style::Bare};
    QList<Label> labels{label};
    if (star.defence) {
        label.icon = Label::Icon::Shield;
        label.note = percentText(*star.defence);
        labels.prepend(label);
    }
    if (star.isGiant) {
        label.detail.prepend(models.starName(star.index) + u' ');
        label.color = theme().giant;
        labels.prepend(label);
    }
    return labels;
}

Label inboundLabel(const Inbound &inbound)
{
    return {.text = (inbound.isAttack ? "" : "+") + QString::number(inbound.ships),
            .detail = inbound.waitText(),
            .color = skyColor(inbound.owner.color),
            .style = inbound.isAttack ? Label::Style::Solid : Label::Style::Shaded,
            .mark = inbound.owner.color};
}

} // namespace tf::betelgeuse
