#include "views/games/betelgeuse/map_view.h"

#include "model/core/overloaded.h"
#include "views/board/effects.h"
#include "views/games/betelgeuse/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <numeric>

namespace tf::betelgeuse {
namespace {

constexpr qreal labelRoom = 28;    ///< In pixels, around the map.
constexpr qreal largestCell = 160; ///< In pixels, at the closest zoom.

} // namespace

MapView::MapView(Models &models) : m_models(models), m_sky(new SkyItem(models))
{
    auto *space = new QGraphicsScene(m_sky->boundingRect(), this);
    space->setItemIndexMethod(QGraphicsScene::NoIndex);
    space->addItem(m_sky);
    setScene(space);
    setViewportUpdateMode(FullViewportUpdate);
    setAccessibleName(tr("Star map"));
    connect(&models, &Models::refreshed, this, &MapView::follow);
    connect(&models, &Models::selectionChanged, this, &MapView::revealSelection);
    connect(&models, &Models::happened, this, &MapView::animate);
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
    m_sky->makeRoomFor(marks);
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
               ? squareAround(chart().centerOf(place), 2.3 * chart().starRadius())
               : QRectF();
}

QString MapView::textOf(int place) const
{
    return m_models.stars.at(place).text();
}

void MapView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::RightButton) {
        m_models.selectStar(noStar);
        return;
    }
    const int star = event->button() == Qt::LeftButton ? chart().starAt(event->pos()) : noStar;
    m_press = {event->pos(), m_focus,
               star != noStar && m_models.stars.at(star).takesOrders ? star : noStar};
}

void MapView::mouseMoveEvent(QMouseEvent *event)
{
    const int star = chart().starAt(event->pos());
    m_sky->showCursorOn(noStar);
    m_models.pointAt(star);
    viewport()->setCursor(star != noStar || chart().fleetAt(event->pos()) ? Qt::PointingHandCursor
                                                                          : Qt::ArrowCursor);
    if (!m_press)
        return;
    const QPoint moved = event->pos() - m_press->start;
    m_press->isDrag |= moved.manhattanLength() >= QApplication::startDragDistance();
    if (m_press->isDrag && m_press->source != noStar) {
        m_models.selectStar(m_press->source);
        m_sky->dragTo(mapToScene(event->pos()));
    } else if (m_press->isDrag) {
        m_focus = m_press->focus - QPointF(moved) / transform().m11();
        fitScene();
    }
}

void MapView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto press = std::exchange(m_press, std::nullopt);
    m_sky->dragTo(std::nullopt);
    if (!press || event->button() != Qt::LeftButton)
        return;
    const int star = chart().starAt(event->pos());
    if (!press->isDrag)
        click(event->pos());
    else if (press->source != noStar && star != press->source)
        m_models.pickStar(star);
}

void MapView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal zoomPerNotch = 1.25;
    zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), event->position().toPoint());
}

void MapView::keyPressEvent(QKeyEvent *event)
{
    const QPoint direction = directionOf(event->key());
    const auto &order = m_models.order();
    if (order && !direction.isNull())
        m_models.setOrderShips(order->ships + direction.x() - 10 * direction.y());
    else if (order && isConfirmKey(event->key()))
        emit sendRequested();
    else if (!direction.isNull() || (isConfirmKey(event->key()) && m_cursor == noStar))
        moveCursor(direction);
    else if (isConfirmKey(event->key()))
        m_models.pickStar(m_cursor);
    else if (event->key() == Qt::Key_Escape)
        m_models.selectStar(noStar);
    else
        event->ignore();
}

bool MapView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_models.pointAt(noStar);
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
    if (!m_models.order())
        BoardView::drawForeground(painter, rect);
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

void MapView::click(QPoint pixel)
{
    const int star = chart().starAt(pixel);
    const auto fleet = chart().fleetAt(pixel);
    const bool isOnTheStarItself =
        star != noStar && QLineF(pixel, chart().centerOf(star)).length() <= chart().starRadius();
    if (fleet && !isOnTheStarItself)
        m_models.selectFleet(fleet);
    else
        m_models.pickStar(star);
}

/// To the nearest star that lies that way. The first key goes to one of the viewer's own.
void MapView::moveCursor(QPoint direction)
{
    const auto &stars = m_models.stars.rows();
    const auto detour = [&](const StarRow &star) {
        if (m_cursor == noStar)
            return star.takesOrders ? 0 : 1;
        const QPoint step = star.place - stars[m_cursor].place;
        const int ahead = QPoint::dotProduct(step, direction);
        constexpr int never = 1'000'000;
        return ahead > 0 ? 2 * step.manhattanLength() - ahead : never - int(step.isNull());
    };
    m_cursor = std::ranges::min_element(stars, {}, detour)->index;
    m_sky->showCursorOn(m_cursor);
    setCursorPlace(m_cursor);
    m_models.pointAt(m_cursor);
    if (!viewport()->rect().contains(chart().centerOf(m_cursor).toPoint())) {
        m_focus = Chart::scenePointOf(stars[m_cursor].place);
        fitScene();
    }
}

/// A fleet picked in the list may be out of sight.
void MapView::revealSelection()
{
    const auto fleet = m_models.selectedFleet();
    if (std::exchange(m_revealedFleet, fleet) == fleet || !fleet)
        return;
    const QPoint pixel =
        chart().centerOf(m_models.fleets.at(*fleet).fleet, m_models.turn()).toPoint();
    if (!viewport()->rect().contains(pixel)) {
        m_focus = mapToScene(pixel);
        fitScene();
    }
}

void MapView::follow(Frame::Cause cause)
{
    if (m_press && (m_press->source != noStar || cause == Frame::Cause::NewMatch))
        m_press.reset();
    if (cause != Frame::Cause::Action || m_models.isHandingOver())
        removeEffects(*scene());
    if (cause != Frame::Cause::NewMatch)
        return;
    m_cursor = noStar;
    zoomToFit();
}

void MapView::animate(const Event &event)
{
    const qreal radius = chart().starRadius() / transform().m11();
    const auto centerOf = [this](int star) {
        return Chart::scenePointOf(m_models.stars.at(star).place);
    };
    const auto showOwner = [&](int star, qreal size) {
        if (const auto &owner = m_models.stars.at(star).owner)
            addRipple(*scene(), centerOf(star), size * radius, skyColor(owner->color));
    };
    std::visit(Overloaded{[&](const Battle &battle) {
                              addSparks(*scene(), centerOf(battle.star), 3.5 * radius, theme().atk);
                              if (battle.isCapture())
                                  showOwner(battle.star, 4.5);
                          },
                          [&](const Conquest &conquest) { showOwner(conquest.star, 4.5); },
                          [&](Produced) {
                              for (const StarRow &star : m_models.stars.rows())
                                  showOwner(star.index, 2);
                          },
                          [](const auto &) {}},
               event.news);
}

} // namespace tf::betelgeuse
