#include "views/games/evopawness/layers.h"

#include "model/core/text.h"
#include "views/games/evopawness/piece_art.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::evopawness {
namespace {

constexpr qreal runeSize = 60;

void paintSquare(QPainter &painter, const Cell &cell, const QRectF &rect)
{
    const bool isLight = (fileOf(cell.square) + rankOf(cell.square)) % 2 == 1;
    painter.fillRect(rect, isLight ? theme().lightSquare : theme().darkSquare);
    if (cell.isSelected)
        painter.fillRect(rect, withAlpha(theme().selection, 0.75));
    else if (cell.damage > 0)
        painter.fillRect(rect, withAlpha(theme().attack, 0.5));
    else if (cell.isInLastAction)
        painter.fillRect(rect, withAlpha(theme().lastAction, 0.55));
}

void paintRuneSpot(QPainter &painter, const QRectF &rect)
{
    painter.setPen(QPen(withAlpha(theme().ink, 0.25), 3, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(squareAround(rect.center(), runeSize));
}

void paintReach(QPainter &painter, const QRectF &rect)
{
    painter.setPen(QPen(withAlpha(theme().ink, 0.45), 3, Qt::DashLine));
    painter.setBrush(withAlpha(theme().paper, 0.15));
    painter.drawRoundedRect(rect.adjusted(7, 7, -7, -7), 12, 12);
}

void paintMoveDot(QPainter &painter, const QRectF &rect, bool isOnRune, bool isPointed)
{
    if (isOnRune) {
        painter.setPen(QPen(theme().move, isPointed ? 11 : 7));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(squareAround(rect.center(), 82));
        return;
    }
    painter.setPen(QPen(theme().paper, 3.5));
    painter.setBrush(theme().move);
    painter.drawEllipse(squareAround(rect.center(), isPointed ? 44 : 30));
}

} // namespace

QRectF BoardLayer::boundingRect() const
{
    return m_grid.area().adjusted(-margin - 2, -margin - 2, margin + 2, margin + 2);
}

void GroundLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    painter->setPen(QPen(theme().border, 2));
    painter->setBrush(theme().boardFrame);
    painter->drawRoundedRect(boundingRect().adjusted(2, 2, -2, -2), 18, 18);
    m_grid.paintCoordinates(*painter, margin);

    // Smoothed edges would leave seams between the squares.
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (const Cell &cell : m_model.cells())
        paintSquare(*painter, cell, m_grid.rectOf(placeOf(cell.square)));
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Cell &cell : m_model.cells()) {
        const QRectF rect = m_grid.rectOf(placeOf(cell.square));
        if (cell.isRuneSpot)
            paintRuneSpot(*painter, rect);
        if (cell.isInReach && !cell.action)
            paintReach(*painter, rect);
    }
}

void RuneLayer::follow()
{
    QList<Rune> runes;
    for (const Cell &cell : m_model.cells()) {
        if (cell.rune)
            runes << Rune{cell.square, *cell.rune};
    }
    if (runes == m_current)
        return;
    m_old = std::exchange(m_current, runes);
    m_change.start(Theme::motionMs, QEasingCurve::InOutCubic);
}

void RuneLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const auto paintAt = [&](const Rune &rune, qreal scale) {
        paintRune(*painter, rune.bonus,
                  squareAround(m_grid.centerOf(placeOf(rune.square)), runeSize * scale));
    };
    for (const Rune &rune : m_old) {
        if (!m_current.contains(rune) && m_change.progress() < 1)
            paintAt(rune, 1 - m_change.progress());
    }
    for (const Rune &rune : m_current)
        paintAt(rune, m_old.contains(rune) ? 1 : std::max(0.01, m_change.progress()));
}

void TargetLayer::pointAt(Square square, bool isByKeyboard)
{
    m_pointed = square;
    m_showsCursor = isByKeyboard;
    update();
}

void TargetLayer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    for (const Cell &cell : m_model.cells()) {
        const QRectF rect = m_grid.rectOf(placeOf(cell.square));
        if (cell.damage > 0)
            paintCrosshair(*painter, rect.center() - QPointF(0, 4));
        else if (cell.action)
            paintMoveDot(*painter, rect, cell.rune.has_value(), cell.square == m_pointed);
    }
    if (m_pointed == Square::None)
        return;
    if (m_showsCursor)
        paintCursor(*painter, m_grid.rectOf(placeOf(m_pointed)));
    if (const Cell &cell = m_model.at(placeOf(m_pointed)); cell.damage > 0)
        paintDamage(*painter, cell);
}

void TargetLayer::paintDamage(QPainter &painter, const Cell &cell) const
{
    const int hp = cell.occupant->piece.figures.hp;
    const QString text = cell.kills
                             ? Tr::tr("Kill")
                             : Tr::tr("−%1 HP, %2 left").arg(cell.damage).arg(hp - cell.damage);
    painter.setFont(sceneFont(26));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 32, 42);
    const QRectF square = m_grid.rectOf(placeOf(cell.square));
    const QRectF limits = boundingRect().adjusted(3, 3, -3, -3);
    tag.moveLeft(std::clamp(square.center().x() - tag.width() / 2, limits.left(),
                            limits.right() - tag.width()));
    tag.moveTop(std::max(square.top() - tag.height(), limits.top()));

    painter.setPen(QPen(theme().paper, 3));
    painter.setBrush(cell.kills ? theme().hp : theme().ink);
    painter.drawRoundedRect(tag, 12, 12);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace tf::evopawness
