#include "views/games/evopawness/squares_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>
#include <numeric>

namespace tf::evopawness {

SquaresView::SquaresView(const Models &models, Input &input, Scene &scene)
    : m_models(models), m_input(input), m_scene(scene), m_popover(new GrowPopover(input, this))
{
    showScene(scene);
    setAccessibleName(tr("Board"));
    setCursorPlace(int(m_input.cursor()));
    connect(&input, &Input::changed, this, &SquaresView::endGesture);
    connect(&input, &Input::pointerMoved, this, &SquaresView::followPointer);
    connect(&input, &Input::growthRequested, this, &SquaresView::openPopover);
}

QList<int> SquaresView::places() const
{
    QList<int> squares(squareCount);
    std::iota(squares.begin(), squares.end(), 0);
    return squares;
}

QRectF SquaresView::areaOf(int place) const
{
    return place < squareCount
               ? viewportTransform().mapRect(m_scene.grid().rectOf(placeOf(Square(place))))
               : QRectF();
}

QString SquaresView::textOf(int place) const
{
    return m_input.textOf(Square(place));
}

QList<QRectF> SquaresView::figureAreas() const
{
    QList<QRectF> areas;
    for (const PieceRow &row : m_models.pieces.rows()) {
        for (const QRectF &badge : PieceItem::badges)
            areas << viewportTransform().mapRect(
                badge.translated(m_scene.grid().centerOf(placeOf(row.piece.square))));
    }
    return areas;
}

void SquaresView::mousePressEvent(QMouseEvent *event)
{
    endGesture();
    m_pressedPixel = event->pos();
    const Square square =
        event->button() == Qt::LeftButton ? squareUnder(event->pos()) : Square::None;
    const QPointF fromCenter = mapToScene(event->pos()) - m_scene.grid().centerOf(placeOf(square));
    m_input.press(square, PieceItem::growButton.contains(fromCenter));
}

void SquaresView::mouseMoveEvent(QMouseEvent *event)
{
    m_input.pointAt(squareUnder(event->pos()));
    const bool hasLeft =
        (event->pos() - m_pressedPixel).manhattanLength() >= QApplication::startDragDistance();
    if (hasLeft && m_input.drag())
        m_dragged = m_scene.pieceAt(m_input.selected());
    if (m_dragged)
        m_dragged->dragTo(mapToScene(event->pos()));
}

void SquaresView::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_dragged)
        endGesture();
    m_input.release(squareUnder(event->pos()));
}

void SquaresView::keyPressEvent(QKeyEvent *event)
{
    if (const auto next = m_scene.grid().neighbour(placeOf(m_input.cursor()), event->key())) {
        if (m_popover->isHidden())
            m_input.moveCursor(squareAt(next->x(), next->y()));
    } else if (isConfirmKey(event->key())) {
        endGesture();
        m_input.confirm();
    } else if (event->key() == Qt::Key_Escape) {
        m_input.select(Square::None);
    } else {
        event->ignore();
    }
}

bool SquaresView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        m_input.pointAt(Square::None);
    if (event->type() != QEvent::ToolTip)
        return BoardView::viewportEvent(event);
    // The inspector describes pieces; runes have only this.
    const auto *help = static_cast<QHelpEvent *>(event);
    const Square square = squareUnder(help->pos());
    QToolTip::showText(
        help->globalPos(),
        m_models.cellAt(square).rune ? plainToolTip(m_input.textOf(square)) : QString(), this);
    return true;
}

void SquaresView::fitScene()
{
    BoardView::fitScene();
    m_popover->dismiss();
}

void SquaresView::followPointer()
{
    if (m_input.showsCursor())
        setCursorPlace(int(m_input.cursor()));
    viewport()->setCursor(m_input.isPlayable(m_input.pointed()) ? Qt::PointingHandCursor
                                                                : Qt::ArrowCursor);
}

void SquaresView::openPopover(Square square, bool takesFocus)
{
    m_popover->openBeside(mapFromScene(m_scene.grid().rectOf(placeOf(square))).boundingRect(),
                          takesFocus);
}

/// Closes the popover, and sends a dragged piece back to its square.
void SquaresView::endGesture()
{
    m_popover->dismiss();
    if (const auto dragged = std::exchange(m_dragged, nullptr))
        dragged->glideHome();
}

} // namespace tf::evopawness
