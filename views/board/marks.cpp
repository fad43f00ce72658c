#include "views/board/marks.h"

#include "views/board/board_view.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {
namespace {

/// With a dark edge, so that it shows on any board.
template <class Draw>
void strokeTwice(QPainter &painter, const QColor &color, qreal width, Draw draw)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(withAlpha(theme().ink, 0.7), width + 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw();
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw();
}

void paintPointer(QPainter &painter, const QRectF &from, const QRectF &to, const QColor &color,
                  qreal width)
{
    const QLineF line(from.center(), to.center());
    if (line.length() < 1)
        return;
    const QPointF heading = (line.p2() - line.p1()) / line.length();
    const QPointF tip = line.p2() - heading * to.width() * 0.25;
    const QPointF back = heading * -2.6 * width;
    const QPointF aside(-back.y() * 0.8, back.x() * 0.8);
    strokeTwice(painter, color, width, [&] {
        painter.drawLine(line.p1() + heading * from.width() * 0.25, tip);
        painter.drawPolyline(QPolygonF({tip + back + aside, tip, tip + back - aside}));
    });
}

/// As near the point as it can be, within the view and off the board's figures.
QRectF placeTag(QSizeF size, QPointF center, const BoardView &board)
{
    const QList<QRectF> figures = board.figureAreas();
    const auto at = [&](QPointF steps) {
        QRectF tag({}, size);
        tag.moveCenter(center + QPointF(steps.x() * size.width(), steps.y() * size.height()));
        tag.moveTop(std::max(0.0, tag.top()));
        tag.moveLeft(std::max(0.0, std::min(tag.left(), board.viewport()->width() - tag.width())));
        return tag;
    };
    for (const QPointF steps : {QPointF(),
                                {0, -1},
                                {0, 1},
                                {1, 0},
                                {-1, 0},
                                {1, 1},
                                {-1, 1},
                                {0, 2},
                                {0, 3},
                                {0, 4},
                                {0, -2}}) {
        if (std::ranges::none_of(figures, [tag = at(steps)](const QRectF &figure) {
                return tag.intersects(figure);
            }))
            return at(steps);
    }
    return at({});
}

void paintTag(QPainter &painter, const QString &text, QPointF center, const QColor &color,
              const BoardView &board)
{
    const QFont font = uiFont(0.82, QFont::DemiBold);
    const QRectF tag =
        placeTag(QFontMetricsF(font).size(Qt::TextSingleLine, text) + QSizeF(12, 2), center, board);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(theme().ink);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    drawLine(painter, tag, text, font, theme().paper, Qt::AlignHCenter);
}

void paintHeat(QPainter &painter, const Mark &mark, const QRectF &area)
{
    painter.fillRect(area.adjusted(1, 1, -1, -1),
                     withAlpha(theme().heat, mark.heat * mark.heat * 0.92));
    constexpr qreal smallestForText = 20;
    if (area.width() >= smallestForText)
        drawLine(painter, area, mark.label,
                 sceneFont(int(std::clamp(area.width() * 0.3, 10.0, 18.0)), QFont::DemiBold),
                 theme().paper, Qt::AlignHCenter);
}

QColor colorOf(const Mark &mark)
{
    return mark.kind == Mark::Kind::Danger ? theme().attack : theme().advice;
}

void paintShape(QPainter &painter, const Mark &mark, const QRectF &area, const BoardView &board)
{
    if (mark.kind == Mark::Kind::Heat)
        paintHeat(painter, mark, area);
    if (mark.kind == Mark::Kind::Heat || mark.kind == Mark::Kind::Note)
        return;
    const qreal width = std::clamp(area.width() / 18, 2.0, 4.0);
    strokeTwice(painter, colorOf(mark), width, [&] {
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), area.width() / 4, area.width() / 4);
    });
    if (mark.from)
        paintPointer(painter, board.areaOf(*mark.from), area, colorOf(mark), width + 1);
}

void paintLabel(QPainter &painter, const Mark &mark, const QRectF &area, const BoardView &board)
{
    if (mark.kind == Mark::Kind::Heat || mark.label.isEmpty())
        return;
    // An arrow's label rides on it, clear of the place's own name.
    const QPointF anchor =
        mark.from ? (board.areaOf(*mark.from).center() + area.center()) / 2
                  : QPointF(area.center().x(), std::min(area.top() - 2, area.center().y() - 22));
    paintTag(painter, mark.label, anchor, colorOf(mark), board);
}

} // namespace

void paintMarks(QPainter &painter, const QList<Mark> &marks, const BoardView &board)
{
    if (marks.isEmpty())
        return;
    QRegion free(board.viewport()->rect());
    for (const QRectF &figure : board.figureAreas())
        free -= QRegion(figure.toRect(), QRegion::Ellipse);
    for (const auto paint : {paintShape, paintLabel}) {
        painter.setClipRegion(paint == paintShape ? free : QRegion(board.viewport()->rect()));
        for (const Mark &mark : marks) {
            if (const QRectF area = board.areaOf(mark.place); !area.isNull())
                paint(painter, mark, area, board);
        }
    }
}

} // namespace tf
