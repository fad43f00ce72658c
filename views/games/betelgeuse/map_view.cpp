#include "views/games/betelgeuse/map_view.h"

#include "views/games/betelgeuse/map_gestures.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/games/betelgeuse/star_menu.h"
#include "views/style/art.h"

#include <QApplication>
#include <QMouseEvent>
#include <numeric>

namespace tf::betelgeuse {
namespace {

constexpr qreal labelRoom = 28;    ///< In pixels, around the map.
constexpr qreal largestCell = 160; ///< In pixels, at the closest zoom.

} // namespace

MapView::MapView(const Models &models, Input &input)
    : m_models(models), m_input(input), m_sky(new SkyScene(models, input, this))
{
    setScene(m_sky);
    setViewportUpdateMode(FullViewportUpdate);
    setAccessibleName(tr("Star map"));
    connect(&models, &Models::refreshed, this, &MapView::follow);
    connect(&models, &Models::happened, this, [this](const Event &event) {
        m_sky->animate(event, chart().starRadius() / transform().m11());
    });
    connect(&input, &Input::cursorMoved, this, &MapView::followCursor);
    connect(&input.fleetSelection, &RowSelection::selectionChanged, this,
            &MapView::followFleetSelection);
}

void MapView::zoomBy(qreal factor, std::optional<QPoint> anchor)
{
    const QPointF offset = anchor ? *anchor - QRectF(viewport()->rect()).center() : QPointF();
    const QPointF held = m_focus + offset / transform().m11();
    const qreal fittedCell = transform().m11() / m_zoom * Chart::cellSize;
    const qreal zoom = std::clamp(m_zoom * factor, 1.0, std::max(2.0, largestCell / fittedCell));
    m_focus = held - offset / (transform().m11() * zoom / m_zoom);
    m_zoom = zoom;
    fitScene();
}

void MapView::zoomToFit()
{
    m_zoom = 1;
    fitScene();
}

void MapView::showMarks(const MarkModel &marks)
{
    BoardView::showMarks(marks);
    m_sky->labels().makeRoomFor(marks);
}

QList<int> MapView::places() const
{
    QList<int> stars(m_models.stars.rowCount());
    std::iota(stars.begin(), stars.end(), 0);
    return stars;
}

QRectF MapView::areaOf(int place) const
{
    return place < m_models.stars.rowCount()
               ? squareAround(chart().centerOf(place), 2.3 * chart().radiusOf(place))
               : QRectF();
}

QString MapView::textOf(int place) const
{
    return m_models.stars.at(place).text();
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::RightButton)
        return;
    m_press = {event->pos(), m_focus};
    if (event->button() != Qt::LeftButton)
        return;
    if (addsToSelection(event->modifiers()))
        m_press->kept = m_input.sources();
    else if (const int star = chart().starAt(event->pos()); m_input.canLaunchFrom(star))
        m_press->source = star;
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    const int star = chart().starAt(event->pos());
    m_input.pointAt(star);
    viewport()->setCursor(star != noStar || chart().fleetAt(event->pos()) ? Qt::PointingHandCursor
                                                                          : Qt::ArrowCursor);
    if (!m_press)
        return;
    if (!m_press->isDrag
        && (event->pos() - m_press->start).manhattanLength() >= QApplication::startDragDistance()) {
        m_press->isDrag = true;
        if (m_press->source != noStar)
            m_input.dragFrom(m_press->source);
    }
    if (m_press->isDrag)
        drag(event->pos());
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto press = std::exchange(m_press, std::nullopt);
    m_sky->orderArrow().dragTo(std::nullopt);
    m_box = {};
    if (!press || event->button() != Qt::LeftButton)
        return;
    const int star = chart().starAt(event->pos());
    if (!press->isDrag)
        clickOnMap(m_input, chart(), event->pos(), event->modifiers());
    else if (press->source != noStar && star != press->source)
        m_input.dropOn(star);
}

void MapView::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const int star = isByMouse ? chart().starAt(event->pos()) : m_input.inspectedStar();
    m_press.reset();
    m_sky->orderArrow().dragTo(std::nullopt);
    if (star == noStar) {
        m_input.cancel();
        return;
    }
    (new StarMenu(star, m_models, m_input, this))
        ->popup(isByMouse ? event->globalPos()
                          : viewport()->mapToGlobal(chart().centerOf(star).toPoint()));
}

void MapView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal zoomPerNotch = 1.25;
    zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position().toPoint());
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(pressOnMap(m_input, *event));
}

bool MapView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_input.pointAt(noStar);
    return BoardView::viewportEvent(event);
}

void MapView::drawBackground(QPainter *painter, const QRectF &)
{
    if (const QSize pixels = viewport()->size() * devicePixelRatio();
        m_starField.size() != pixels) {
        m_starField = QPixmap(pixels);
        m_starField.setDevicePixelRatio(devicePixelRatio());
        QPainter field(&m_starField);
        paintStarField(field, viewport()->rect());
    }
    painter->save();
    painter->setWorldTransform({});
    painter->drawPixmap(0, 0, m_starField);
    painter->restore();
}

void MapView::drawForeground(QPainter *painter, const QRectF &rect)
{
    // The coach's arrow would strike out the odds of the order being prepared.
    if (!m_input.order()) {
        BoardView::drawForeground(painter, rect);
        if (!m_sky->battles().isPlaying()) // A battle's count takes the place of a garrison.
            m_sky->labels().paintOverMarks(*painter);
    }
    if (m_press && !m_box.isNull()) {
        painter->setPen(QPen(theme().selection, 0));
        painter->setBrush(withAlpha(theme().selection, 0.12));
        painter->drawPolygon(mapToScene(m_box));
    }
}

void MapView::fitScene()
{
    const QRectF map = mapArea();
    const QSizeF room =
        QSizeF(viewport()->size()).shrunkBy({labelRoom, labelRoom, labelRoom, labelRoom});
    if (map.isEmpty() || room.isEmpty())
        return;
    const qreal scale = m_zoom * std::min(room.width() / map.width(), room.height() / map.height());
    // The map may be panned until its edge is in view, and no further.
    const QSizeF slack = ((map.size() - room / scale) / 2).expandedTo({0, 0});
    m_focus = {
        std::clamp(m_focus.x(), map.center().x() - slack.width(), map.center().x() + slack.width()),
        std::clamp(m_focus.y(), map.center().y() - slack.height(),
                   map.center().y() + slack.height())};
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(m_focus);
}

/// The cells that the stars span, rather than empty corners of the grid.
QRectF MapView::mapArea() const
{
    QRect cells;
    for (const StarRow &star : m_models.stars.rows())
        cells |= QRect(star.place, star.place);
    return {QPointF(cells.topLeft()) * Chart::cellSize, QSizeF(cells.size()) * Chart::cellSize};
}

void MapView::drag(QPoint pixel)
{
    if (m_press->source != noStar) {
        m_sky->orderArrow().dragTo(mapToScene(pixel));
    } else if (m_press->kept) {
        m_box = QRect::span(m_press->start, pixel);
        QList<int> stars = places();
        stars.removeIf([this](int star) {
            return !m_press->kept->contains(star)
                   && !m_box.contains(chart().centerOf(star).toPoint());
        });
        m_input.selectSources(stars);
    } else {
        m_focus = m_press->focus - QPointF(pixel - m_press->start) / transform().m11();
        fitScene();
    }
}

void MapView::reveal(QPointF pixel)
{
    if (!viewport()->rect().contains(pixel.toPoint())) {
        m_focus = mapToScene(pixel.toPoint());
        fitScene();
    }
}

void MapView::followCursor(int star)
{
    setCursorPlace(star);
    reveal(chart().centerOf(star));
}

/// A fleet picked in the list may be out of sight.
void MapView::followFleetSelection(const QItemSelection &selected)
{
    if (!selected.isEmpty())
        reveal(chart().centerOf(valueAt<FleetRow>(selected.first().topLeft()).fleet));
}

void MapView::follow(Frame::Cause cause)
{
    if (m_press && (m_press->source != noStar || cause == Frame::Cause::NewMatch))
        m_press.reset();
    if (cause == Frame::Cause::NewMatch)
        zoomToFit();
}

} // namespace tf::betelgeuse
