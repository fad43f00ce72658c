#include "views/board/board_view.h"

#include "views/board/accessible_board.h"
#include "views/board/marks.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QEvent>
#include <QGraphicsItem>

namespace tf {

BoardView::BoardView(QWidget *parent) : QGraphicsView(parent)
{
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing
                   | QPainter::SmoothPixmapTransform);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(320, 160);
    makeBoardsAccessible();
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
}

void BoardView::showScene(QGraphicsScene &scene)
{
    setScene(&scene);
    connect(&scene, &QGraphicsScene::sceneRectChanged, this, [this] { fitScene(); });
}

void BoardView::showMarks(const MarkModel &marks)
{
    m_marks = &marks;
    const auto repaint = [this] { viewport()->update(); };
    onRowCountChanged(marks, this, repaint);
    connect(&marks, &MarkModel::dataChanged, this, repaint);
}

void BoardView::setCursorPlace(std::optional<int> place)
{
    if (std::exchange(m_cursorPlace, place) != place && place && hasFocus())
        announceCursor(*this);
}

void BoardView::fitScene()
{
    fitInView(sceneRect(), Qt::KeepAspectRatio);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void BoardView::changeEvent(QEvent *event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() != QEvent::StyleChange || !scene())
        return;
    // Items that cache their picture would keep the old theme's colours.
    for (QGraphicsItem *item : scene()->items())
        item->update();
}

void BoardView::drawBackground(QPainter *painter, const QRectF &rect)
{
    painter->fillRect(rect.adjusted(-2, -2, 2, 2), theme().window);
}

void BoardView::drawForeground(QPainter *painter, const QRectF &)
{
    if (!m_marks)
        return;
    painter->save();
    painter->setWorldTransform({});
    paintMarks(*painter, m_marks->rows(), *this);
    painter->restore();
}

} // namespace tf
