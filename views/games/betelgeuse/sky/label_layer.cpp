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
                       const Tween &glide, const Spotlight &spotlight)
    : ChartItem(models, Labels), m_input(input), m_stars(stars), m_glide(glide),
      m_spotlight(spotlight)
{}

void LabelLayer::paintOverMarks(QPainter &painter) const
{
    if (!m_marks || m_marks->rowCount() == 0)
        return;
    const Chart chart(m_models, painter.worldTransform());
    painter.save();
    painter.setWorldTransform({});
    LabelPlacer labels = placerFor(painter, chart);
    labelGarrisons(labels, chart, m_models.stars.rows(), m_spotlight);
    painter.restore();
}

/// The most needed come first, as they get the room.
void LabelLayer::paintOn(QPainter &painter, const Chart &chart) const
{
    LabelPlacer labels = placerFor(painter, chart);
    labelGarrisons(labels, chart, m_models.stars.rows(), m_spotlight);
    labelThreats(labels, chart);
    keepShapesClear(labels, chart);
    labelOrder(labels, chart);
    numberStars(labels, chart, true);
    labelInbound(labels, chart);
    labelFleets(labels, chart);
    constexpr int mostStarsNumbered = 100;
    if (m_models.stars.rowCount() <= mostStarsNumbered)
        numberStars(labels, chart, false);
}

qreal LabelLayer::outerRadiusOf(int star, const Chart &chart) const
{
    return m_stars.items().at(star)->outerRadius(chart);
}

/// Fleets count where they will come to rest, so that no label jumps about while they glide.
void LabelLayer::keepShapesClear(LabelPlacer &labels, const Chart &chart) const
{
    for (const FleetRow &row : chart.isCrowded() ? QList<FleetRow>() : m_models.fleets.rows())
        labels.keepClear(squareAround(chart.centerOf(row.fleet), 1.4 * chart.radiusOf(row)));
    for (const Mark &mark : m_marks && !m_input.order() ? m_marks->rows() : QList<Mark>()) {
        if (mark.from && std::max(*mark.from, mark.place) < m_models.stars.rowCount())
            labels.keepClear(QLineF(chart.centerOf(*mark.from), chart.centerOf(mark.place)));
    }
}

void LabelLayer::labelThreats(LabelPlacer &labels, const Chart &chart) const
{
    for (const StarRow &star : m_models.stars.rows()) {
        if (!star.threat)
            continue;
        const Label label{threatChanceText(*star.threat),
                          Tr::tr("falls in %1").arg(star.threat->turn - m_models.turn() + 1),
                          theme().alarm};
        const qreal radius = outerRadiusOf(star.index, chart);
        if (!labels.placeByStar(label, star.index, radius) && chart.labelsAllTraffic())
            labels.pin(label, chart.centerOf(star.index), radius, star.index);
    }
}

void LabelLayer::numberStars(LabelPlacer &labels, const Chart &chart, bool areUrgent) const
{
    const int inspected = m_input.inspectedStar();
    for (const StarRow &star : m_models.stars.rows()) {
        if (areUrgent
            != (chart.isRoomy() || star.isGiant || star.takesOrders || star.index == inspected))
            continue;
        const qreal radius = outerRadiusOf(star.index, chart);
        QList<Label> names = nameLabels(star, m_models);
        if (star.defence && chart.labelsAllTraffic())
            names.removeLast(); // Better further off than without its defence.
        labels.setOpacity(m_spotlight.opacityOfStar(star.index));
        const bool isPlaced = std::ranges::any_of(
            names, [&](const Label &name) { return labels.placeByStar(name, star.index, radius); });
        if (!isPlaced && (chart.labelsAllTraffic() || star.index == inspected))
            labels.pin(names.last(), chart.centerOf(star.index), radius, star.index);
    }
}

void LabelLayer::labelOrder(LabelPlacer &labels, const Chart &chart) const
{
    const auto &order = m_input.foreseenOrder();
    if (!order || !order->outlook())
        return;
    const Outlook &outlook = *order->outlook();
    const Label label{outlook.chanceText(), waitTextOf(outlook.arrival - m_models.turn() + 1),
                      theme().selection, Label::Style::Shaded};
    const QPointF middle = chart.route(order->sources().first(), order->goal()).center();
    if (!labels.place(label, middle, 4))
        labels.pin(label, middle, 0);
}

/// Where there is no room for all, only attacks on the viewer and what is pointed at have tags.
void LabelLayer::labelInbound(LabelPlacer &labels, const Chart &chart) const
{
    constexpr int mostWarnings = 12;
    const auto you = m_models.seatOf(m_models.you().value_or(neutral));
    int warnings = 0;
    for (const StarRow &star : m_models.stars.rows()) {
        for (const Inbound &inbound : star.inbound) {
            const bool isWarning =
                you && inbound.isAttack && star.owner == you && ++warnings <= mostWarnings;
            if (!chart.labelsAllTraffic() && !m_spotlight.lights(star.index) && !isWarning)
                continue;
            labels.setOpacity(m_spotlight.opacityOfInbound(star.index));
            labels.pin(inboundLabel(inbound), chart.centerOf(star.index),
                       outerRadiusOf(star.index, chart) - 1, star.index);
        }
    }
}

/// A convoy has its sum, and one that is asked about says where it is going.
void LabelLayer::labelFleets(LabelPlacer &labels, const Chart &chart) const
{
    const auto &rows = m_models.fleets.rows();
    const auto selected = m_input.selectedFleet();
    for (const bool areLit : {true, false}) {
        for (int index = 0; index < rows.size() && (areLit || chart.labelsAllTraffic()); ++index) {
            const FleetRow &row = rows[index];
            const Fleet &fleet = row.fleet;
            const bool isLit = m_spotlight.lights(fleet.from, fleet.to)
                               || (selected && rows[*selected].convoy() == row.convoy());
            if (!row.leadsConvoy || isLit != areLit)
                continue;
            Label label{QString::number(row.convoyShips),
                        {},
                        skyColor(row.owner.color),
                        Label::Style::Shaded};
            if (isLit) {
                label.detail = waitTextOf(fleet.arrival - m_models.turn() + 1);
                if (!m_spotlight.lights(fleet.to))
                    label.detail = Tr::tr("to #%1 %2").arg(fleet.to + 1).arg(label.detail);
            }
            labels.setOpacity(m_glide.progress()
                              * (isLit ? 1 : m_spotlight.opacityOfRoute(fleet.from, fleet.to)));
            const QPointF center = chart.centerOf(fleet);
            if (!labels.place(label, center, chart.radiusOf(row)) && chart.labelsAllTraffic())
                labels.pin(label, center, chart.radiusOf(row) / 2);
        }
    }
}

} // namespace tf::betelgeuse
