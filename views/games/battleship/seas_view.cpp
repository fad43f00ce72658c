#include "views/games/battleship/seas_view.h"

#include "model/games/battleship/rules/place.h"
#include "views/style/widgets.h"

#include <QMouseEvent>

#include <cmath>

namespace tf::battleship {

SeasView::SeasView(Models &models)
    : m_models(models), m_seas{new SeaItem(models, 0), new SeaItem(models, 1)}
{
    auto *seas = new QGraphicsScene(this);
    seas->setItemIndexMethod(QGraphicsScene::NoIndex);
    for (SeaItem *each : m_seas)
        seas->addItem(each);
    setScene(seas);
    setAccessibleName(tr("Seas"));
    connect(&models, &Models::refreshed, this, &SeasView::follow);
    connect(&models, &Models::shotFired, this,
            [this](int seat, const Shot &shot) { sea(seat).animate(shot); });
}

void SeasView::setFirstSeat(int seat)
{
    m_firstSeat = seat;
    m_aim.reset();
    follow();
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
    const auto target = m_models.target();
    const QPointF point = mapToScene(event->pos());
    if (m_models.arranger())
        grabShip(*event, event->button() == Qt::RightButton);
    else if (!target || event->button() != Qt::LeftButton)
        return;
    else if (const auto cell = sea(*target).cellAt(point))
        emit shotChosen(*cell);
    else if (sea(1 - *target).cellAt(point))
        emit refused(tr("that is your own sea; shoot at the other one"));
}

void SeasView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const auto target = m_models.target();
    const auto cell = target ? sea(*target).cellAt(mapToScene(event->pos())) : std::nullopt;
    if (m_models.arranger())
        grabShip(*event, true);
    else if (cell && m_models.seas.at(*target).at(*cell).canBeShot)
        mousePressEvent(event);
}

void SeasView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = mapToScene(event->pos());
    if (const auto seat = m_models.arranger(); seat && m_grip) {
        const QPointF inCells = sea(*seat).mapFromScene(point) / Grid::cellSize;
        const Cell held(int(std::floor(inCells.x())), int(std::floor(inCells.y())));
        m_models.arrange([&](Draft &draft) { draft.moveTo(held - *m_grip); });
    } else if (!seat) {
        aimAt(sea(m_models.target().value_or(1 - m_firstSeat)).cellAt(point));
    }
}

void SeasView::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_models.arranger() ? arrangeByKey(event->key()) : aimByKey(event->key()));
}

/// Tab goes through the ships before it leaves the board.
bool SeasView::focusNextPrevChild(bool isNext)
{
    if (!m_models.arranger())
        return BoardView::focusNextPrevChild(isNext);
    const int before = m_models.draft().selected();
    m_models.arrange([&](Draft &draft) { draft.selectNext(isNext ? 1 : -1); });
    const int after = m_models.draft().selected();
    return (isNext ? after > before : after < before)
           || QWidget::focusNextPrevChild(isNext); // NOLINT(bugprone-parent-virtual-call)
}

bool SeasView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        aimAt(std::nullopt);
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
    const auto alone = m_models.arranger();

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

void SeasView::follow()
{
    if (!m_models.arranger())
        m_grip.reset();
    aimAt(m_aim);
    fitScene();
    if (const auto seat = m_models.arranger())
        setCursorPlace(
            Place{*seat, m_models.draft().layout()[m_models.draft().selected()].at}.number());
}

void SeasView::aimAt(std::optional<Cell> cell)
{
    m_aim = cell;
    for (const int seat : {0, 1})
        sea(seat).aimAt(m_models.target() == seat ? cell : std::nullopt);
}

void SeasView::grabShip(const QMouseEvent &event, bool turnsIt)
{
    const auto cell = sea(*m_models.arranger()).cellAt(mapToScene(event.pos()));
    // While a ship is held, the other button turns that one.
    m_models.arrange([&](Draft &draft) {
        if (!cell || !draft.selectAt(*cell))
            return;
        if (turnsIt)
            draft.rotate(cell);
        if (event.buttons().testFlag(Qt::LeftButton))
            m_grip = *cell - draft.layout()[draft.selected()].at;
    });
}

bool SeasView::arrangeByKey(int key)
{
    const Cell at = m_models.draft().layout()[m_models.draft().selected()].at;
    if (const auto next = sea(0).grid().neighbour(at, key))
        m_models.arrange([&](Draft &draft) { draft.moveTo(*next); });
    else if (key == Qt::Key_Space)
        m_models.arrange([](Draft &draft) { draft.rotate(); });
    else if (isConfirmKey(key))
        emit readyChosen();
    else
        return false;
    return true;
}

bool SeasView::aimByKey(int key)
{
    const Grid &grid = sea(0).grid();
    const Cell middle(grid.size.width() / 2, grid.size.height() / 2);
    const auto next = grid.neighbour(m_aim.value_or(middle), key);
    if (!next && !isConfirmKey(key))
        return false;
    // The first key only brings the sights up.
    if (!m_aim)
        aimAt(middle);
    else if (next)
        aimAt(next);
    else if (m_models.target())
        emit shotChosen(*m_aim);
    if (const auto target = m_models.target(); target && m_aim)
        setCursorPlace(Place{*target, *m_aim}.number());
    return true;
}

} // namespace tf::battleship
