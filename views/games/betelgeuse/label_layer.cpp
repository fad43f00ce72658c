#include "views/games/betelgeuse/label_layer.h"

#include "model/core/text.h"
#include "views/games/betelgeuse/label_placer.h"
#include "views/games/betelgeuse/star_art.h"

#include <algorithm>

namespace tf::betelgeuse {

LabelLayer::LabelLayer(const Models &models, const Input &input, const RowItems<StarItem> &stars,
                       const Tween &glide)
    : ChartItem(models, Labels), m_input(input), m_stars(stars), m_glide(glide)
{}

/// The most needed come first, as they get the room.
void LabelLayer::paintOn(QPainter &painter, const Chart &chart) const
{
    LabelPlacer labels(painter, painter.window(),
                       std::clamp(0.62 + chart.starRadius() / 40, 0.8, 1.15));
    keepShapesClear(labels, chart);
    const auto &fleets = m_models.fleets.rows();
    const auto selected = m_input.selectedFleet();
    if (selected)
        labelFleet(labels, chart, fleets[*selected]);
    labelGarrisons(labels, chart, true);
    labelGarrisons(labels, chart, false);
    numberStars(labels, chart);
    labelOrder(labels, chart);
    for (int index = 0; index < fleets.size() && index < 2 * Chart::mostRoutes; ++index) {
        if (index != selected)
            labelFleet(labels, chart, fleets[index]);
    }
}

void LabelLayer::keepShapesClear(LabelPlacer &labels, const Chart &chart) const
{
    for (const StarRow &star : m_models.stars.rows())
        labels.keepClear(squareAround(chart.centerOf(star.index), 1.8 * chart.starRadius()));
    for (const FleetRow &row : chart.isCrowded() ? QList<FleetRow>() : m_models.fleets.rows())
        labels.keepClear(
            squareAround(chart.centerOf(row.fleet, m_glide.progress()), chart.sizeOf(row.fleet)));
    for (const Mark &mark : m_marks && !m_input.order() ? m_marks->rows() : QList<Mark>()) {
        if (mark.from && std::max(*mark.from, mark.place) < m_models.stars.rowCount())
            labels.keepClear(QLineF(chart.centerOf(*mark.from), chart.centerOf(mark.place)));
    }
}

void LabelLayer::labelGarrisons(LabelPlacer &labels, const Chart &chart, bool areOwned) const
{
    const qreal radius = chart.starRadius() * 1.25;
    for (const StarRow &star : m_models.stars.rows()) {
        if (star.owner.has_value() != areOwned)
            continue;
        const QPointF center = chart.centerOf(star.index);
        const QColor color = skyColor(star.color());
        const bool showsYield = chart.isRoomy() && star.yield.certainty == Figure::Certainty::Known;
        if (showsYield
            && labels.place({star.garrison.text(), u'+' + star.yield.text(), color}, center,
                            radius))
            continue;
        if (chart.isRoomy() || star.owner)
            labels.place({star.garrison.text(), {}, color}, center, radius);
        else if (star.garrison.value > 0)
            labels.place({{}, star.garrison.text(), color.darker(130), false}, center,
                         radius * 0.6);
    }
}

void LabelLayer::numberStars(LabelPlacer &labels, const Chart &chart) const
{
    const int inspected = m_input.inspectedStar();
    for (const StarRow &star : m_models.stars.rows()) {
        if (chart.isRoomy() || star.takesOrders || star.index == inspected)
            labels.place({{}, QString("#%1").arg(star.index + 1), skyColor({}), false},
                         chart.centerOf(star.index),
                         m_stars.items().at(star.index)->outerRadius(chart), 1);
    }
}

void LabelLayer::labelOrder(LabelPlacer &labels, const Chart &chart) const
{
    const auto order = m_input.foreseenOrder();
    if (!order || order->ships == 0)
        return;
    const Outlook outlook = m_input.outlookOf(*order);
    labels.place({outlook.chanceText(), Tr::tr("turn %1").arg(outlook.arrival), theme().selection},
                 chart.route(order->from, order->to).center(), 4, 1);
}

void LabelLayer::labelFleet(LabelPlacer &labels, const Chart &chart, const FleetRow &row) const
{
    labels.place({QString::number(row.fleet.ships), Tr::tr("due %1").arg(row.fleet.arrival),
                  skyColor(row.owner.color)},
                 chart.centerOf(row.fleet, m_glide.progress()), chart.sizeOf(row.fleet) + 1, 1);
}

} // namespace tf::betelgeuse
