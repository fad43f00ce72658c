#include "views/games/betelgeuse/sky/label_layer.h"

#include "model/base/text.h"
#include "views/games/betelgeuse/sky/label_placer.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/games/betelgeuse/sky/star_labels.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

LabelPlacer placerFor(QPainter &painter, const Chart &chart)
{
    return {painter, painter.window(), std::clamp(0.62 + chart.starRadius() / 40, 0.8, 1.15)};
}

} // namespace

LabelLayer::LabelLayer(const Models &models, const Input &input, const RowItems<StarItem> &stars,
                       const Tween &glide)
    : ChartItem(models, Labels), m_input(input), m_stars(stars), m_glide(glide)
{}

void LabelLayer::paintOverMarks(QPainter &painter) const
{
    if (!m_marks || m_marks->rowCount() == 0)
        return;
    const Chart chart(m_models, painter.worldTransform());
    painter.save();
    painter.setWorldTransform({});
    LabelPlacer labels = placerFor(painter, chart);
    labelGarrisons(labels, chart, m_models.stars.rows());
    painter.restore();
}

/// The most needed come first, as they get the room.
void LabelLayer::paintOn(QPainter &painter, const Chart &chart) const
{
    LabelPlacer labels = placerFor(painter, chart);
    labelGarrisons(labels, chart, m_models.stars.rows());
    labelThreats(labels, chart);
    keepShapesClear(labels, chart);
    const auto &fleets = m_models.fleets.rows();
    const auto selected = m_input.selectedFleet();
    if (selected)
        labelFleet(labels, chart, fleets[*selected]);
    labelOrder(labels, chart);
    numberStars(labels, chart, true);
    for (int index = 0; index < fleets.size() && index < 2 * Chart::mostRoutes; ++index) {
        if (index != selected)
            labelFleet(labels, chart, fleets[index]);
    }
    constexpr int mostStarsNumbered = 100;
    if (m_models.stars.rowCount() <= mostStarsNumbered)
        numberStars(labels, chart, false);
}

void LabelLayer::keepShapesClear(LabelPlacer &labels, const Chart &chart) const
{
    for (const FleetRow &row : chart.isCrowded() ? QList<FleetRow>() : m_models.fleets.rows())
        labels.keepClear(
            squareAround(chart.centerOf(row.fleet, m_glide.progress()), chart.sizeOf(row.fleet)));
    for (const Mark &mark : m_marks && !m_input.order() ? m_marks->rows() : QList<Mark>()) {
        if (mark.from && std::max(*mark.from, mark.place) < m_models.stars.rowCount())
            labels.keepClear(QLineF(chart.centerOf(*mark.from), chart.centerOf(mark.place)));
    }
}

void LabelLayer::labelThreats(LabelPlacer &labels, const Chart &chart) const
{
    for (const StarRow &star : m_models.stars.rows()) {
        if (star.threat)
            labels.placeByStar({threatChanceText(*star.threat),
                                Tr::tr("falls %1").arg(star.threat->turn), theme().alarm},
                               star.index, m_stars.items().at(star.index)->outerRadius(chart));
    }
}

void LabelLayer::numberStars(LabelPlacer &labels, const Chart &chart, bool areUrgent) const
{
    const int inspected = m_input.inspectedStar();
    for (const StarRow &star : m_models.stars.rows()) {
        if (areUrgent
            != (chart.isRoomy() || star.isGiant || star.takesOrders || star.index == inspected))
            continue;
        const QString number = QString("#%1").arg(star.index + 1);
        const qreal radius = m_stars.items().at(star.index)->outerRadius(chart);
        const bool isNamed = star.isGiant
                             && labels.placeByStar({{},
                                                    m_models.starName(star.index) + u' ' + number,
                                                    theme().giant,
                                                    LabelPlacer::Style::Bare},
                                                   star.index, radius);
        if (!isNamed)
            labels.placeByStar({{}, number, skyColor({}), LabelPlacer::Style::Bare}, star.index,
                               radius);
    }
}

void LabelLayer::labelOrder(LabelPlacer &labels, const Chart &chart) const
{
    const auto &order = m_input.foreseenOrder();
    if (!order || !order->outlook())
        return;
    const Outlook &outlook = *order->outlook();
    labels.place({outlook.chanceText(), Tr::tr("turn %1").arg(outlook.arrival), theme().selection,
                  LabelPlacer::Style::Shaded},
                 chart.route(order->sources().first(), order->goal()).center(), 4);
}

void LabelLayer::labelFleet(LabelPlacer &labels, const Chart &chart, const FleetRow &row) const
{
    labels.place({QString::number(row.fleet.ships), Tr::tr("due %1").arg(row.fleet.arrival),
                  skyColor(row.owner.color), LabelPlacer::Style::Shaded},
                 chart.centerOf(row.fleet, m_glide.progress()), chart.sizeOf(row.fleet) + 1);
}

} // namespace tf::betelgeuse
