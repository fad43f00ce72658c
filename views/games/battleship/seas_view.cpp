#include "views/games/battleship/seas_view.h"

#include "views/games/battleship/sea_art.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tf::battleship {

SeasView::SeasView(const Models &models, Input &input)
    : m_models(models), m_input(input),
      m_seas{new SeaItem(models, input, 0), new SeaItem(models, input, 1)}
{
    auto *seas = new QGraphicsScene(this);
    seas->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (SeaItem *each : m_seas)
        seas->addItem(each);
    setScene(seas);
    setAccessibleName(tr("Seas"));
    connect(&input, &Input::changed, this, [this] {
        if (m_models.arranger())
            followCursor();
    });
    connect(&models, &Models::refreshed, this, &SeasView::fitScene);
    connect(&models, &Models::shotFired, this,
            [this](int seat, const Shot &shot) { sea(seat).animate(shot); });
}

void SeasView::setFirstSeat(int seat)
{
    m_firstSeat = seat;
    fitScene();
}

void SeasView::showMarks(const MarkModel &marks)
{
    m_notes = &marks;
    BoardView::showMarks(marks);
}

/// A note from one cell to another stands for a ship that could lie there.
void SeasView::drawForeground(QPainter *painter, const QRectF &rect)
{
    for (const Mark &mark : m_notes ? m_notes->rows() : QList<Mark>()) {
        if (mark.kind != Mark::Kind::Note || !mark.from)
            continue;
        const Place first = Place::numbered(*mark.from);
        const Cell span = Place::numbered(mark.place).cell - first.cell;
        painter->save();
        painter->setOpacity(0.6);
        painter->translate(sea(first.seat).sceneCenterOf(first.cell));
        painter->rotate(span.y() > 0 ? 90 : 0);
        painter->translate(-Grid::cellSize / 2.0, -Grid::cellSize / 2.0);
        paintShip(*painter, span.manhattanLength() + 1, theme().advice, false);
        painter->restore();
    }
    BoardView::drawForeground(painter, rect);
}

QList<int> SeasView::places() const
{
    QList<int> numbers;
    for (const int seat : {m_firstSeat, 1 - m_firstSeat}) {
        for (const Water &water :
             sea(seat).isVisible() ? m_models.seas.at(seat).cells() : QList<Water>())
            numbers << Place{seat, water.cell}.number();
    }
    return numbers;
}

QRectF SeasView::areaOf(int place) const
{
    const auto [seat, cell] = Place::numbered(place);
    const SeaItem &item = sea(seat);
    if (!item.isVisible() || !QRect({}, item.grid().size).contains(cell))
        return {};
    return item.deviceTransform(viewportTransform()).mapRect(item.grid().rectOf(cell));
}

QString SeasView::textOf(int place) const
{
    const auto [seat, cell] = Place::numbered(place);
    QStringList parts{m_models.seas.at(seat).at(cell).text()};
    for (const ShipRow &ship : m_models.fleets.at(seat).rows()) {
        if (ship.place && ship.place->rect().contains(cell))
            parts << ship.text();
    }
    return (parts << m_models.players.at(seat).seaTitle).join(" · ");
}

void SeasView::mousePressEvent(QMouseEvent *event)
{
    if (const auto place = placeUnder(event->pos()))
        m_input.press(*place, event->button(), event->buttons());
}

void SeasView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const auto place = placeUnder(event->pos()))
        m_input.doubleClick(*place, event->button(), event->buttons());
}

void SeasView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = mapToScene(event->pos());
    if (const auto seat = m_models.arranger()) {
        const QPointF inCells = sea(*seat).mapFromScene(point) / Grid::cellSize;
        m_input.dragTo({int(std::floor(inCells.x())), int(std::floor(inCells.y()))});
    } else {
        m_input.aimAt(sea(m_models.target().value_or(1 - m_firstSeat)).cellAt(point));
    }
}

void SeasView::keyPressEvent(QKeyEvent *event)
{
    if (const QPoint direction = directionOf(event->key()); !direction.isNull()) {
        m_input.step(direction);
    } else if (event->key() == Qt::Key_Space) {
        m_input.rotateOrShoot();
    } else if (isConfirmKey(event->key())) {
        m_input.confirm();
    } else {
        event->ignore();
        return;
    }
    followCursor();
}

/// Tab goes through the ships before it leaves the board.
bool SeasView::focusNextPrevChild(bool isNext)
{
    if (!m_models.arranger())
        return BoardView::focusNextPrevChild(isNext);
    return m_input.selectNext(isNext)
           || QWidget::focusNextPrevChild(isNext); // NOLINT(bugprone-parent-virtual-call)
}

bool SeasView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_input.aimAt(std::nullopt);
    return BoardView::viewportEvent(event);
}

/// Side by side or one above the other, whichever makes the seas larger.
void SeasView::fitScene()
{
    const QRectF one = sea(0).boundingRect();
    const qreal gap = -one.left() / 2;
    const QSizeF beside(2 * one.width() + gap, one.height());
    const QSizeF stacked(one.width(), 2 * one.height() + gap);
    const auto scaleOf = [this](QSizeF size) {
        return std::min(width() / size.width(), height() / size.height());
    };
    const bool isStacked = scaleOf(stacked) > 1.1 * scaleOf(beside);
    const auto alone = m_models.arranger() ? m_models.arranger() : m_models.puzzleSea();

    for (const int seat : {0, 1}) {
        const QPointF second =
            isStacked ? QPointF(0, one.height() + gap) : QPointF(one.width() + gap, 0);
        sea(seat).setVisible(alone.value_or(seat) == seat);
        sea(seat).setPos(alone || seat == m_firstSeat ? QPointF() : second);
    }
    const QRectF shown = alone ? one : QRectF(one.topLeft(), isStacked ? stacked : beside);
    setSceneRect(shown.adjusted(-gap / 2, -gap / 2, gap, gap / 2));
    BoardView::fitScene();
}

std::optional<Place> SeasView::placeUnder(QPoint pixel) const
{
    for (const int seat : {0, 1}) {
        if (const auto cell = sea(seat).cellAt(mapToScene(pixel)); cell && sea(seat).isVisible())
            return Place{seat, *cell};
    }
    return std::nullopt;
}

void SeasView::followCursor()
{
    if (const auto place = m_input.cursor())
        setCursorPlace(place->number());
}

} // namespace tf::battleship
