#include "views/games/evopawness/board/layers.h"

#include "model/base/text.h"
#include "views/games/evopawness/board/rune_item.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::evopawness {
namespace {

void paintRuneSpot(QPainter &painter, const QRectF &rect)
{
    painter.setPen(QPen(withAlpha(theme().ink, 0.25), 3, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(squareAround(rect.center(), RuneItem::size));
}

void paintPeril(QPainter &painter, const QRectF &rect)
{
    QRadialGradient glow(rect.center(), rect.width() * 0.75);
    glow.setColorAt(0.3, theme().attack);
    glow.setColorAt(1, withAlpha(theme().attack, 0.25));
    painter.setPen(QPen(theme().attack, 6));
    painter.setBrush(glow);
    painter.drawRect(rect.adjusted(3, 3, -3, -3));
}

void paintReach(QPainter &painter, const QRectF &rect)
{
    painter.setPen(QPen(withAlpha(theme().ink, 0.45), 3, Qt::DashLine));
    painter.setBrush(withAlpha(theme().paper, 0.15));
    painter.drawRoundedRect(rect.adjusted(7, 7, -7, -7), 12, 12);
}

} // namespace

BoardLayer::BoardLayer(const Input &input, const Grid &grid) : m_input(input), m_grid(grid)
{
    connect(&input, &Input::changed, this, [this] { update(); });
}

QRectF BoardLayer::boundingRect() const
{
    return m_grid.area().adjusted(-margin - 2, -margin - 2, margin + 2, margin + 2);
}

GroundLayer::GroundLayer(const BoardModel &board, const Input &input, const Grid &grid)
    : BoardLayer(input, grid), m_board(board)
{
    updateChangedCells(*this, board, grid);
}

void GroundLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    painter->setPen(QPen(theme().border, 2));
    painter->setBrush(theme().boardFrame);
    painter->drawRoundedRect(boundingRect().adjusted(2, 2, -2, -2), 18, 18);
    m_grid.paintCoordinates(*painter, margin);

    // Smoothed edges would leave seams between the squares.
    painter->setRenderHint(QPainter::Antialiasing, false);
    // At some scales, rounding does too.
    painter->fillRect(boundingRect().adjusted(margin, margin, -margin, -margin),
                      theme().darkSquare);
    for (const Cell &cell : m_board.cells())
        paintSquare(*painter, cell);
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Cell &cell : m_board.cells()) {
        if (cell.isRuneSpot)
            paintRuneSpot(*painter, m_grid.rectOf(placeOf(cell.square)));
        if (cell.hasKingUnderAttack)
            paintPeril(*painter, m_grid.rectOf(placeOf(cell.square)));
    }
    for (const Target &target : m_input.targets.rows()) {
        if (!target.action)
            paintReach(*painter, m_grid.rectOf(placeOf(target.square)));
    }
}

void GroundLayer::paintSquare(QPainter &painter, const Cell &cell) const
{
    const QRectF rect = m_grid.rectOf(placeOf(cell.square));
    const bool isLight = (fileOf(cell.square) + rankOf(cell.square)) % 2 == 1;
    painter.fillRect(rect, isLight ? theme().lightSquare : theme().darkSquare);
    if (cell.occupant && cell.square == m_input.selected())
        painter.fillRect(rect, withAlpha(theme().selection, 0.75));
    else if (cell.occupant && m_input.targetAt(cell.square).damage > 0)
        painter.fillRect(rect, withAlpha(theme().attack, 0.5));
    else if (cell.isInLastAction)
        painter.fillRect(rect, withAlpha(theme().lastAction, 0.55));
}

PointerLayer::PointerLayer(const Input &input, const Grid &grid) : BoardLayer(input, grid)
{
    setZValue(6);
    connect(&input, &Input::pointerMoved, this, [this] { update(); });
}

void PointerLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    if (m_input.showsCursor())
        paintCursor(*painter, m_grid.rectOf(placeOf(m_input.cursor())));
    if (const Target target = m_input.targetAt(m_input.pointed()); target.damage > 0)
        paintDamage(*painter, target);
}

void PointerLayer::paintDamage(QPainter &painter, const Target &target) const
{
    const QString text = target.kills()
                             ? Tr::tr("Kill")
                             : Tr::tr("−%1 HP, %2 left").arg(target.damage).arg(target.hpLeft);
    painter.setFont(sceneFont(26));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 32, 42);
    const QRectF square = m_grid.rectOf(placeOf(target.square));
    const QRectF limits = boundingRect().adjusted(3, 3, -3, -3);
    tag.moveLeft(std::clamp(square.center().x() - tag.width() / 2, limits.left(),
                            limits.right() - tag.width()));
    tag.moveTop(std::max(square.top() - tag.height(), limits.top()));

    painter.setPen(QPen(theme().paper, 3));
    painter.setBrush(target.kills() ? theme().hp : theme().ink);
    painter.drawRoundedRect(tag, 12, 12);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace tf::evopawness
