#include "views/games/evopawness/cover.h"

#include "views/board/game_page.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::evopawness {
namespace {

/// A chequered floor that runs away to the horizon.
void paintFloor(QPainter &painter, const Theme &night)
{
    QTransform perspective;
    QTransform::quadToQuad(QPolygonF({{0, 0}, {9, 0}, {9, 5}, {0, 5}}),
                           QPolygonF({{-10, 128}, {410, 128}, {640, 262}, {-240, 262}}),
                           perspective);
    painter.setPen(Qt::NoPen);
    for (int square = 0; square < 9 * 5; ++square) {
        const QRectF cell(QPoint(square % 9, square / 9), QSizeF(1, 1));
        painter.setBrush(square % 2 == 0 ? night.darkSquare : night.lightSquare);
        painter.drawPolygon(perspective.map(QPolygonF(cell)));
    }
    QLinearGradient haze(0, 126, 0, 230);
    haze.setColorAt(0, night.border);
    haze.setColorAt(1, withAlpha(night.border, 0));
    painter.fillRect(QRectF(0, 126, coverArea.width(), 104), haze);
}

} // namespace

void paintCover(QPainter &painter)
{
    const Theme night = Theme::dark();
    QLinearGradient sky(0, 0, 0, 128);
    sky.setColorAt(0, night.window);
    sky.setColorAt(1, night.border);
    painter.fillRect(coverArea, sky);
    paintFloor(painter, night);
    paintRune(painter, Bonus::Unknown, squareAround({200, 74}, 58));

    const auto place = [&](int seat, Kind kind, QPointF center, qreal size) {
        const Piece piece{.kind = kind, .seat = std::uint8_t(seat), .isActive = true};
        paintPiece(painter, {piece, SeatColor(seat)}, squareAround(center, size));
    };
    place(black, Kind::Rook, {42, 142}, 96);
    place(white, Kind::Queen, {358, 138}, 104);
    place(black, Kind::King, {118, 160}, 156);
    place(white, Kind::Knight, {284, 164}, 148);
    place(white, Kind::Soldier, {204, 204}, 92);
}

} // namespace tf::evopawness
