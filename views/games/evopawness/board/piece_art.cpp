#include "views/games/evopawness/board/piece_art.h"

#include "views/board/tween.h"
#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>

namespace tf::evopawness {
namespace {

constexpr std::array kindArt{"soldier", "knight", "rook", "bishop", "queen", "king"};
constexpr std::array bonusArt{"hp", "atk", "step", "unknown"};

QColor blend(const QColor &from, const QColor &to, qreal share)
{
    return QColor::fromRgbF(mix(from.redF(), to.redF(), share),
                            mix(from.greenF(), to.greenF(), share),
                            mix(from.blueF(), to.blueF(), share));
}

Inks inksOf(const PieceRow &row)
{
    Inks inks = theme().armies.at(row.piece.seat);
    inks.accent = theme().seat(row.color);
    if (row.piece.isActive)
        return inks;
    // A sleeping soldier fades into the board and loses its colour.
    const QColor board = theme().darkSquare;
    return {blend(inks.line, board, 0.35), blend(inks.body, board, 0.3),
            blend(inks.shade, board, 0.3), blend(inks.shade, board, 0.3)};
}

void paintBadge(QPainter &painter, const QString &art, int value, const QRectF &area,
                QPointF textShift, const QColor &fill)
{
    paintArt(painter, "art/evopawness/" + art, area, {theme().ink, fill});
    painter.save();
    painter.translate(area.center());
    painter.scale(area.width() / 100, area.height() / 100);
    painter.setFont(sceneFont(value > 9 ? 54 : 62));
    painter.setPen(qGray(fill.rgb()) < 128 ? theme().paper : theme().ink);
    painter.drawText(squareAround(textShift, 100), Qt::AlignCenter, QString::number(value));
    painter.restore();
}

} // namespace

void paintPiece(QPainter &painter, const PieceRow &row, const QRectF &area)
{
    const Inks inks = inksOf(row);
    const qreal unit = area.width() / 100;
    const QRectF base(area.left() + 14 * unit, area.top() + 70 * unit, 72 * unit, 25 * unit);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(seatShape(row.color, base.translated(0, 2.5 * unit)),
                     withAlpha(theme().ink, 0.3));
    painter.setPen(QPen(inks.line, 1.5 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(inks.accent);
    painter.drawPath(seatShape(row.color, base));
    paintArt(painter, QString("art/evopawness/") + kindArt.at(std::size_t(row.piece.kind)), area,
             inks);
}

void paintPortrait(QPainter &painter, const PieceRow &row, const QRectF &area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().lightSquare);
    painter.drawRoundedRect(area, area.width() / 7, area.width() / 7);
    paintPiece(painter, row, squareAround(area.center(), area.width() * 0.94));
}

void paintFigure(QPainter &painter, Bonus figure, int value, const QRectF &area)
{
    constexpr std::array<QPointF, 3> textShifts{{{0, -4}, {0, 0}, {-6, 0}}};
    const auto index = std::size_t(figure);
    paintBadge(painter, bonusArt.at(index), value, area, textShifts.at(index), colorOf(figure));
}

void paintManaCost(QPainter &painter, int cost, const QRectF &area)
{
    paintBadge(painter, "mana", cost, area, {0, 10}, theme().mana);
}

void paintRune(QPainter &painter, Bonus bonus, const QRectF &area)
{
    QRadialGradient glow(area.center(), area.width() * 0.8);
    glow.setColorAt(0.3, withAlpha(colorOf(bonus).lighter(130), 0.85));
    glow.setColorAt(1, withAlpha(colorOf(bonus).lighter(130), 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(squareAround(area.center(), area.width() * 1.6));
    paintArt(painter, QString("art/evopawness/rune-") + bonusArt.at(std::size_t(bonus)), area,
             {.line = theme().ink, .body = colorOf(bonus).lighter(135), .accent = colorOf(bonus)});
}

int figureOf(const Piece &piece, Bonus figure)
{
    const std::array values{piece.figures.hp, piece.figures.atk, piece.figures.step};
    return values.at(std::size_t(figure));
}

QColor colorOf(Bonus bonus)
{
    const std::array colors{theme().hp, theme().atk, theme().step, theme().mystery};
    return colors.at(std::size_t(bonus));
}

} // namespace tf::evopawness
