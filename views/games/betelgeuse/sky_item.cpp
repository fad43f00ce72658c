#include "views/games/betelgeuse/sky_item.h"

#include "model/core/text.h"
#include "views/board/sprite.h"
#include "views/games/betelgeuse/label_placer.h"
#include "views/games/betelgeuse/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::betelgeuse {
namespace {

/// Past this many fleets their routes would hide the map, so only the selected one's is drawn.
constexpr int mostRoutes = 60;

std::optional<SeatColor> colorOf(const StarRow &star)
{
    return star.owner ? std::optional(star.owner->color) : std::nullopt;
}

qreal fleetSize(const Chart &chart, int ships)
{
    return std::clamp(chart.starRadius() * 0.5, 4.0, 9.0)
           * std::min(1.5, 0.75 + 0.2 * std::log10(ships * 3.0));
}

void paintArrow(QPainter &painter, const QLineF &line, const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(line);
    const QPointF back = headingOf(line) * -(5 + 2 * pen.widthF());
    const QPointF aside(-back.y() * 0.6, back.x() * 0.6);
    painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(
        QPolygonF({line.p2() + back + aside, line.p2(), line.p2() + back - aside}));
}

void paintRing(QPainter &painter, QPointF center, qreal radius, const QPen &pen)
{
    const int halves = qRound(2 * radius);
    const auto draw = [&](QPainter &inner) {
        inner.setPen(pen);
        inner.drawEllipse(QPointF(), halves / 2.0, halves / 2.0);
    };
    const QString key = QString::asprintf("ring %d %x %d %d", halves, pen.color().rgba(),
                                          qRound(10 * pen.widthF()), int(pen.style()));
    Sprite(painter, key, [=] { return QSizeF(halves + 4, halves + 4); }, draw).stampAt(center);
}

} // namespace

SkyItem::SkyItem(const Models &models) : m_models(models)
{
    connect(&models, &Models::refreshed, this, &SkyItem::follow);
    connect(&models, &Models::selectionChanged, this, [this] { update(); });
    onAnyChange(models.stars, this, [this] { update(); });
    onAnyChange(models.fleets, this, [this] { update(); });
}

void SkyItem::dragTo(std::optional<QPointF> point)
{
    m_dragPoint = point;
    update();
}

void SkyItem::showCursorOn(int star)
{
    m_cursor = star;
    update();
}

QRectF SkyItem::boundingRect() const
{
    // Labels keep their size in pixels, so they may reach anywhere that the view shows.
    return squareAround({}, 1e6);
}

void SkyItem::follow(Frame::Cause cause)
{
    const bool turnHasPassed = cause == Frame::Cause::Action && m_models.turn() == m_turn + 1;
    if (turnHasPassed) {
        m_landing = m_shownFleets;
        m_landing.removeIf([this](const FleetRow &row) { return row.fleet.arrival != m_turn; });
        m_glide.start(300, QEasingCurve::InOutQuad);
    }
    if (cause != Frame::Cause::Action || m_models.isHandingOver())
        m_landing.clear();
    if (cause == Frame::Cause::NewMatch)
        m_cursor = noStar;
    m_turn = m_models.turn();
    m_shownFleets = m_models.fleets.rows();
}

void SkyItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *viewport)
{
    const QTransform toPixels = painter->worldTransform();
    const Chart chart(m_models, toPixels);
    painter->setWorldTransform({});
    paintRallies(*painter, chart);
    paintStars(*painter, chart);
    paintFleets(*painter, chart);
    paintOrder(*painter, chart, toPixels);
    LabelPlacer labels(*painter, viewport ? viewport->rect() : painter->window(),
                       std::clamp(0.62 + chart.starRadius() / 40, 0.8, 1.15));
    paintLabels(labels, chart);
}

void SkyItem::paintRallies(QPainter &painter, const Chart &chart) const
{
    for (const StarRow &star : m_models.stars.rows()) {
        if (star.rallyGoal != noStar)
            paintArrow(
                painter, chart.route(star.index, star.rallyGoal),
                QPen(withAlpha(skyColor(colorOf(star)), 0.8), 2.5, Qt::DotLine, Qt::RoundCap));
    }
}

void SkyItem::paintFleets(QPainter &painter, const Chart &chart) const
{
    const QList<FleetRow> rows =
        m_models.fleets.rows() + (m_glide.progress() < 1 ? m_landing : QList<FleetRow>());
    for (int index = 0; index < rows.size(); ++index) {
        const Fleet &fleet = rows[index].fleet;
        const SeatColor color = rows[index].owner.color;
        const QLineF route = chart.route(fleet.from, fleet.to);
        const QPointF center = chart.centerOf(fleet, shownTurn());
        const bool isSelected = m_models.selectedFleet() == index;
        if (rows.size() <= mostRoutes || isSelected) {
            painter.setPen(QPen(withAlpha(skyColor(color), isSelected ? 0.6 : 0.18), 1));
            painter.drawLine(route.p1(), center);
            painter.setPen(
                QPen(withAlpha(skyColor(color), isSelected ? 1 : 0.6), isSelected ? 2.5 : 1.3));
            painter.drawLine(center, route.p2());
        }
        paintFleet(painter, center, headingOf(route), fleetSize(chart, fleet.ships), color);
        if (isSelected)
            paintRing(painter, center, fleetSize(chart, fleet.ships) + 5,
                      QPen(theme().selection, 2));
    }
}

void SkyItem::paintOrder(QPainter &painter, const Chart &chart, const QTransform &toPixels) const
{
    const QPen pen(theme().selection, 2.5, m_models.order() ? Qt::SolidLine : Qt::DashLine,
                   Qt::RoundCap);
    if (const auto order = m_models.foreseenOrder())
        paintArrow(painter, chart.route(order->from, order->to), pen);
    else if (m_dragPoint && m_models.selectedStar() != noStar)
        paintArrow(painter, {chart.centerOf(m_models.selectedStar()), toPixels.map(*m_dragPoint)},
                   pen);
}

void SkyItem::paintStars(QPainter &painter, const Chart &chart) const
{
    const qreal radius = chart.starRadius();
    for (const StarRow &star : m_models.stars.rows()) {
        const QPointF center = chart.centerOf(star.index);
        // Far out, neutral stars recede so that the empires stand out.
        paintStar(painter, center, radius * (isRoomy(chart) || star.owner ? 1 : 0.7),
                  colorOf(star));
        if (star.takesOrders && !isRoomy(chart))
            paintRing(painter, center, radius * 1.4 + 2, QPen(theme().paper, 1.2));
        if (star.index == m_cursor)
            paintRing(painter, center, radius * 1.4 + 5, QPen(theme().paper, 2));
        if (star.index == m_models.selectedStar())
            paintRing(painter, center, radius * 1.4 + 1, QPen(theme().selection, 2.5));
        else if (star.sawBattle)
            paintRing(painter, center, radius * 1.4 + 1,
                      QPen(theme().lastAction, 1.6, Qt::DotLine, Qt::RoundCap));
    }
}

/// Past any ring around the star, which would strike through its number.
qreal SkyItem::outerRadius(const Chart &chart, const StarRow &star) const
{
    if (star.index == m_cursor)
        return chart.starRadius() * 1.4 + 6;
    const bool isRinged = star.sawBattle || star.index == m_models.selectedStar()
                          || (star.takesOrders && !isRoomy(chart));
    return isRinged ? chart.starRadius() * 1.4 + 3 : chart.starRadius() * 1.25;
}

void SkyItem::paintLabels(LabelPlacer &labels, const Chart &chart) const
{
    for (const StarRow &star : m_models.stars.rows())
        labels.keepClear(squareAround(chart.centerOf(star.index), 1.8 * chart.starRadius()));
    const auto &fleets = m_models.fleets.rows();
    for (int index = 0; index < fleets.size() && fleets.size() <= mostRoutes; ++index)
        labels.keepClear(squareAround(chart.centerOf(fleets[index].fleet, shownTurn()),
                                      fleetSize(chart, fleets[index].fleet.ships)));

    for (const Mark &mark : m_marks && !m_models.order() ? m_marks->rows() : QList<Mark>()) {
        if (mark.from && std::max(*mark.from, mark.place) < m_models.stars.rowCount())
            labels.keepClear(QLineF(chart.centerOf(*mark.from), chart.centerOf(mark.place)));
    }

    if (const auto selected = m_models.selectedFleet())
        labelFleet(labels, chart, fleets[*selected]);
    labelStars(labels, chart, true);
    labelStars(labels, chart, false);
    for (const StarRow &star : m_models.stars.rows()) {
        if (isRoomy(chart) || star.takesOrders || star.index == m_models.inspectedStar())
            labels.place({{}, QString("#%1").arg(star.index + 1), skyColor({}), false},
                         chart.centerOf(star.index), outerRadius(chart, star), 1);
    }
    if (const auto order = m_models.foreseenOrder(); order && order->ships > 0) {
        const Outlook outlook = m_models.outlookOf(*order);
        labels.place(
            {outlook.chanceText(), Tr::tr("turn %1").arg(outlook.arrival), theme().selection},
            chart.route(order->from, order->to).center(), 4, 1);
    }
    for (int index = 0; index < fleets.size() && index < 2 * mostRoutes; ++index) {
        if (m_models.selectedFleet() != index)
            labelFleet(labels, chart, fleets[index]);
    }
}

void SkyItem::labelStars(LabelPlacer &labels, const Chart &chart, bool areOwned) const
{
    const qreal radius = chart.starRadius() * 1.25;
    for (const StarRow &star : m_models.stars.rows()) {
        if (star.owner.has_value() != areOwned)
            continue;
        const QPointF center = chart.centerOf(star.index);
        const QColor color = skyColor(colorOf(star));
        const bool showsYield = isRoomy(chart) && star.yield.certainty == Figure::Certainty::Known;
        if (showsYield
            && labels.place({star.garrison.text(), u'+' + star.yield.text(), color}, center,
                            radius))
            continue;
        if (isRoomy(chart) || star.owner)
            labels.place({star.garrison.text(), {}, color}, center, radius);
        else if (star.garrison.value > 0)
            labels.place({{}, star.garrison.text(), color.darker(130), false}, center,
                         radius * 0.6);
    }
}

void SkyItem::labelFleet(LabelPlacer &labels, const Chart &chart, const FleetRow &row) const
{
    labels.place({QString::number(row.fleet.ships), Tr::tr("due %1").arg(row.fleet.arrival),
                  skyColor(row.owner.color)},
                 chart.centerOf(row.fleet, shownTurn()), fleetSize(chart, row.fleet.ships) + 1, 1);
}

} // namespace tf::betelgeuse
