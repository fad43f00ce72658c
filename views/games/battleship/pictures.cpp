#include "views/games/battleship/pictures.h"

#include "model/games/battleship/rules/shuffle.h"
#include "views/board/game_page.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::battleship {
namespace {

void paintShipAt(QPainter &painter, const Ship &ship, SeatColor color)
{
    painter.save();
    painter.translate(QPointF(ship.at) * 100 + QPointF(50, 50));
    painter.rotate(ship.isVertical ? 90 : 0);
    painter.translate(-50, -50);
    paintShip(painter, ship.length, theme().seat(color), false);
    painter.restore();
}

} // namespace

void paintCover(QPainter &painter)
{
    painter.translate(coverArea.center());
    painter.rotate(-14);
    painter.scale(0.58, 0.58);
    painter.translate(-500, -350);
    paintSea(painter, {10, 7});
    paintShipAt(painter, {{2, 2}, 5}, SeatColor::Blue);
    paintShipAt(painter, {{4, 4}, 4}, SeatColor::Orange);
    paintShipAt(painter, {{1, 4}, 2}, SeatColor::Blue);
    const auto cell = [](int x, int y) { return QRectF(100 * x, 100 * y, 100, 100); };
    for (const Cell miss : {Cell(3, 3), Cell(7, 3), Cell(5, 1), Cell(5, 5)})
        paintShotMark(painter, Answer::Miss, cell(miss.x(), miss.y()));
    paintShotMark(painter, Answer::Hit, cell(5, 4).adjusted(-15, -15, 15, 15));
    paintCrosshair(painter, cell(6, 4).center(), 1.4);
}

void paintPreview(QPainter &painter, const QRectF &area, const Setup &setup)
{
    const Rules rules = Rules::from(setup.rules);
    const QSizeF sea(100.0 * rules.width, 100.0 * rules.height);
    const qreal scale = std::min(area.width() / sea.width(), area.height() / sea.height());
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-sea.width() / 2, -sea.height() / 2);
    paintSea(painter, {rules.width, rules.height});
    Random random(setup.seed);
    for (const Ship &ship : shuffledFleet(rules, random))
        paintShipAt(painter, ship, setup.seats.first().color);
}

} // namespace tf::battleship
