#include "views/games/evopawness/board_input.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>
#include <numeric>

namespace tf::evopawness {

BoardInput::BoardInput(Models &models, Scene &scene)
    : m_models(models), m_scene(scene), m_popover(new GrowPopover(models, this))
{
    showScene(scene);
    setAccessibleName(tr("Board"));
    connect(m_popover, &GrowPopover::chosen, this, &BoardInput::chosen);
    connect(&models, &Models::selectionChanged, this, &BoardInput::reset);
}

QList<int> BoardInput::places() const
{
    QList<int> squares(squareCount);
    std::iota(squares.begin(), squares.end(), 0);
    return squares;
}

QRectF BoardInput::areaOf(int place) const
{
    return place < squareCount
               ? viewportTransform().mapRect(m_scene.grid().rectOf(placeOf(Square(place))))
               : QRectF();
}

QString BoardInput::textOf(int place) const
{
    return cellAt(Square(place)).text();
}

QRect BoardInput::rectOf(Square square) const
{
    return mapFromScene(m_scene.grid().rectOf(placeOf(square))).boundingRect();
}

void BoardInput::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = mapToScene(event->pos());
    const Square square =
        event->button() == Qt::LeftButton ? m_scene.squareAt(point) : Square::None;
    const Cell cell = cellAt(square);
    if (pick(square) || !cell.occupant)
        return;
    const bool isOnArrow =
        cell.occupant->canGrow && cell.occupant->piece.isActive
        && PieceItem::growButton.contains(point - m_scene.grid().centerOf(placeOf(square)));
    m_grip = {square, event->pos(), cell.isSelected || isOnArrow};
}

void BoardInput::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = mapToScene(event->pos());
    pointAt(m_scene.squareAt(point), false);
    if (!m_grip)
        return;
    const bool hasLeft =
        (event->pos() - m_grip->start).manhattanLength() >= QApplication::startDragDistance();
    if (hasLeft && cellAt(m_grip->square).occupant->canBeMoved)
        m_grip->dragged = m_scene.pieceAt(m_grip->square);
    if (m_grip->dragged)
        m_grip->dragged->dragTo(point);
}

void BoardInput::mouseReleaseEvent(QMouseEvent *event)
{
    const auto grip = std::exchange(m_grip, std::nullopt);
    if (!grip)
        return;
    if (!grip->dragged) {
        finishClick(grip->asksToGrow, false);
        return;
    }
    grip->dragged->glideHome();
    drop(m_scene.squareAt(mapToScene(event->pos())));
}

void BoardInput::keyPressEvent(QKeyEvent *event)
{
    if (const auto next = m_scene.grid().neighbour(placeOf(m_cursor), event->key())) {
        if (m_popover->isHidden())
            pointAt(squareAt(next->x(), next->y()), true);
    } else if (isConfirmKey(event->key())) {
        const Cell cell = cellAt(m_cursor);
        pointAt(m_cursor, true);
        if (!pick(m_cursor) && cell.occupant)
            finishClick(cell.isSelected, true);
    } else if (event->key() == Qt::Key_Escape) {
        m_models.select(Square::None);
    } else {
        event->ignore();
    }
}

bool BoardInput::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        pointAt(Square::None, false);
    if (event->type() != QEvent::ToolTip)
        return BoardView::viewportEvent(event);
    // The inspector describes pieces; runes have only this.
    const auto *help = static_cast<QHelpEvent *>(event);
    const Cell cell = cellAt(m_scene.squareAt(mapToScene(help->pos())));
    QToolTip::showText(help->globalPos(), cell.rune ? plainToolTip(cell.text()) : QString(), this);
    return true;
}

void BoardInput::fitScene()
{
    BoardView::fitScene();
    m_popover->dismiss();
}

Cell BoardInput::cellAt(Square square) const
{
    return square == Square::None ? Cell() : m_models.board.at(placeOf(square));
}

bool BoardInput::pick(Square square)
{
    const auto action = cellAt(square).action;
    if (action)
        emit chosen(*action);
    else
        m_models.select(square);
    return action.has_value();
}

void BoardInput::finishClick(bool asksToGrow, bool isByKeyboard)
{
    const Square square = m_models.selected();
    const PieceRow row = *cellAt(square).occupant;
    if (asksToGrow && row.canGrow && !row.piece.isActive)
        emit chosen(Action::activate(square));
    else if (asksToGrow || (row.canGrow && !row.canBeMoved))
        m_popover->openBeside(rectOf(square), isByKeyboard);
}

void BoardInput::drop(Square square)
{
    if (const auto action = cellAt(square).action)
        emit chosen(*action);
    else if (square != Square::None && square != m_models.selected())
        emit refused(m_models.refusalAt(square));
}

void BoardInput::pointAt(Square square, bool isByKeyboard)
{
    if (square != Square::None)
        m_cursor = square;
    if (isByKeyboard)
        setCursorPlace(int(square));
    m_models.pointAt(square);
    m_scene.pointAt(square, isByKeyboard);
    const Cell cell = cellAt(square);
    const bool isLive =
        cell.action || (cell.occupant && (cell.occupant->canBeMoved || cell.occupant->canGrow));
    viewport()->setCursor(isLive ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

/// Whatever was under way belonged to the old selection or position.
void BoardInput::reset()
{
    m_popover->dismiss();
    if (const auto grip = std::exchange(m_grip, std::nullopt); grip && grip->dragged)
        grip->dragged->glideHome();
}

} // namespace tf::evopawness
