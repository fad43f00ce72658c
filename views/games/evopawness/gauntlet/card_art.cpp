#include "views/games/evopawness/gauntlet/card_art.h"

#include "model/base/text.h"
#include "model/items/evopawness/gauntlet_rows.h"
#include "views/games/evopawness/board/gift_list.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"
#include "views/style/portrait.h"

#include <QPainter>
#include <QPainterPath>

namespace tf::evopawness {
namespace {

constexpr qreal cardRadius = 10;

qreal lineHeight()
{
    return QFontMetricsF(uiFont()).height();
}

void drawWrapped(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
                 const QColor &color, Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(area, int(alignment | Qt::AlignTop) | Qt::TextWordWrap, text);
}

QPainterPath outlineOf(const QRectF &area)
{
    QPainterPath outline;
    outline.addRoundedRect(area, cardRadius, cardRadius);
    return outline;
}

void paintSeal(QPainter &painter, const QString &art, const QColor &color, const QRectF &area)
{
    painter.setPen(QPen(theme().window, 2));
    painter.setBrush(color);
    painter.drawEllipse(area);
    paintArt(painter, art, squareAround(area.center(), area.width() * 0.66), {theme().paper});
}

void paintGiftHalf(QPainter &painter, const QString &heading, const GiftRow &gift, int seat,
                   const QRectF &half)
{
    const qreal line = lineHeight();
    const qreal height = std::min(half.height() - Theme::space, line * 6);
    const QRectF area(half.left() + line * 0.8, half.center().y() - height / 2,
                      half.width() - line * 1.4, height);
    const qreal side = std::min(area.height() * 0.75, area.width() / 4.4);
    paintEmblem(painter, gift.id, seat,
                squareAround({area.left() + side / 2, area.center().y()}, side));

    const QRectF column = area.adjusted(side + line * 0.7, 0, 0, 0);
    const qreal helpHeight =
        QFontMetricsF(uiFont(0.95)).boundingRect(column, Qt::TextWordWrap, gift.help).height();
    QRectF text(column.left(), column.center().y() - (line * 2.3 + helpHeight) / 2, column.width(),
                line);
    drawLine(painter, text, heading, uiFont(0.85), theme().muted);
    text.translate(0, line);
    drawLine(painter, text.adjusted(0, -2, 0, 4), gift.name, uiFont(1.2, QFont::DemiBold),
             theme().text);
    drawWrapped(painter, text.adjusted(0, line * 1.3, 0, helpHeight + line), gift.help,
                uiFont(0.95), theme().text);
}

} // namespace

void paintStop(QPainter &painter, const CardRow::Card &card)
{
    using enum StopRow::State;
    const auto stop = valueAt<StopRow>(card.index);
    const QRectF &area = card.area;
    const qreal room = area.height() - 2 * lineHeight();
    const QPointF center(area.center().x(), area.top() + room / 2);
    const QRectF portrait =
        squareAround(center, room * (stop.isBoss || stop.state == Next ? 0.86 : 0.7));

    const auto drawRoad = [&](qreal from, qreal to, bool isWalked) {
        painter.setPen(
            QPen(isWalked ? theme().accent : theme().border, 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(from, center.y()), QPointF(to, center.y()));
    };
    if (stop.number > 0)
        drawRoad(area.left(), portrait.left(), stop.state != Ahead);
    if (!stop.isBoss)
        drawRoad(portrait.right(), area.right(), stop.state == Won);

    painter.setOpacity(stop.state == Won ? 0.45 : 1);
    tf::paintPortrait(painter, Character{stop.portrait}, portrait);
    painter.setOpacity(1);
    if (stop.state == Next || card.isLit) {
        painter.strokePath(outlineOf(portrait.adjusted(-2, -2, 2, 2)),
                           QPen(card.isLit ? theme().text : theme().accent, 3));
    }
    const QRectF seal = squareAround(portrait.bottomRight() - QPointF(3, 5), room * 0.36);
    if (stop.state == Won)
        paintSeal(painter, "icons/done", theme().move, seal);
    else if (stop.state == Lost)
        paintSeal(painter, "icons/close", theme().attack, seal);
    else if (stop.isBoss)
        paintSeal(painter, "art/gifts/coronet", theme().hp, seal);
    drawWrapped(painter, area.adjusted(2, room + 2, -2, 0), stop.name,
                uiFont(0.85, stop.state == Next ? QFont::DemiBold : QFont::Normal),
                stop.state == Next ? theme().text : theme().muted, Qt::AlignHCenter);
}

void paintStartingArmy(QPainter &painter, const CardRow::Card &card)
{
    const auto army = valueAt<StartingArmyRow>(card.index);
    const QRectF area = card.area.adjusted(6, 2, -6, -2);
    const QPainterPath outline = outlineOf(area);
    const qreal line = lineHeight();
    painter.fillPath(outline, theme().panel);

    const QRectF field = area.adjusted(0, 0, 0, -line * 4.2);
    painter.save();
    painter.setClipRect(field);
    painter.setOpacity(army.isOpen ? 1 : 0.25);
    painter.fillPath(outline, theme().lightSquare);
    const qreal side =
        std::min(field.height() * 0.85, field.width() / (army.troops.size() > 1 ? 2.4 : 1.6));
    for (qreal place = -qreal(army.troops.size() - 1) / 2; Piece piece : army.troops) {
        piece.isActive = true;
        paintPiece(painter, {piece},
                   squareAround(field.center() + QPointF(place++ * side * 0.7, 0), side));
    }
    painter.restore();
    if (army.bestTier > 0)
        drawLine(painter, {field.left() + 8, field.top() + 4, field.width(), line},
                 Tr::tr("Tier %1 won").arg(army.bestTier), uiFont(0.85, QFont::DemiBold),
                 theme().ink);

    const QRectF name(area.left() + 12, field.bottom() + line * 0.4, area.width() - 24, line * 1.2);
    drawLine(painter, name, army.name, uiFont(1.1, QFont::DemiBold),
             army.isOpen ? theme().text : theme().muted);
    drawWrapped(painter, name.adjusted(0, name.height(), 0, line * 2.5), army.help, uiFont(0.9),
                theme().muted);
    const QColor edge = card.isLit ? theme().muted : theme().border;
    painter.strokePath(outline,
                       card.isCurrent ? QPen(theme().accent, card.isLit ? 4 : 3) : QPen(edge, 1));
}

void paintPair(QPainter &painter, const CardRow::Card &card)
{
    const auto pair = valueAt<PairRow>(card.index);
    const QRectF area = card.area.adjusted(6, 2, -6, -2);
    const QPainterPath outline = outlineOf(area);
    const QRectF upper = area.adjusted(0, 0, 0, -area.height() / 2);
    const QRectF lower = upper.translated(0, upper.height());
    painter.fillPath(outline, card.isCurrent ? theme().raised : theme().panel);
    painter.save();
    painter.setClipRect(lower);
    painter.fillPath(outline, withAlpha(theme().hp, 0.12));
    painter.restore();
    paintGiftHalf(painter, Tr::tr("For you"), pair.own, black, upper);
    paintGiftHalf(painter, Tr::tr("For every later rival"), pair.rivals, white, lower);
    painter.strokePath(outline, card.isCurrent ? QPen(theme().accent, 3) : QPen(theme().border, 1));
}

void paintTroop(QPainter &painter, const CardRow::Card &card)
{
    const auto row = valueAt<PieceRow>(card.index);
    const qreal side = std::min(card.area.width() - 6, card.area.height() / 1.25);
    const QRectF tile(card.area.center().x() - side / 2, card.area.center().y() - side * 0.61, side,
                      side);
    paintPortrait(painter, row, tile);
    if (card.isLit)
        painter.strokePath(outlineOf(tile), QPen(theme().accent, 2));
    const qreal badge = side * 0.37;
    for (const Bonus figure : allFigures) {
        const QPointF center(tile.center().x() + (int(figure) - 1) * badge * 0.92,
                             tile.bottom() + badge * 0.1);
        paintFigure(painter, figure, figureOf(row.piece, figure), squareAround(center, badge));
    }
}

void paintFormation(QPainter &painter, const Board &board, const QRectF &area)
{
    const qreal side = area.width() / boardSize;
    const auto rectOf = [&](Square square) {
        return QRectF(area.right() - side * (fileOf(square) + 1),
                      area.top() + side * rankOf(square), side, side);
    };
    painter.fillRect(area, theme().darkSquare);
    for (int square = 1; square < squareCount; square += 2)
        painter.fillRect(rectOf(Square(square)), theme().lightSquare);
    for (const Piece &piece : board.pieces) {
        if (piece.isAlive())
            paintPiece(painter, {piece, SeatColor(piece.seat)}, rectOf(piece.square));
    }
}

} // namespace tf::evopawness
