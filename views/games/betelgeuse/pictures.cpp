#include "views/games/betelgeuse/pictures.h"

#include "model/games/betelgeuse/betelgeuse.h"
#include "views/board/game_page.h"
#include "views/games/betelgeuse/sky/chart.h"
#include "views/games/betelgeuse/sky/fleet_art.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::betelgeuse {

void paintCover(QPainter &painter)
{
    paintStarField(painter, coverArea);
    const auto fly = [&](const QLineF &route, qreal progress, Formation shape, SeatColor owner) {
        painter.setPen(QPen(withAlpha(skyColor(owner), 0.55), 1.4));
        painter.drawLine(route.pointAt(0.16), route.pointAt(0.86));
        paintFleet(painter, route.pointAt(progress), headingOf(route), shape, 1.2, skyColor(owner));
    };
    const QPointF home(82, 168);
    const QPointF prize(214, 108);
    const QPointF rival(330, 70);
    const QPointF outpost(304, 204);
    fly({home, prize}, 0.55, Formation::Wing, SeatColor::Blue);
    fly({rival, prize}, 0.48, Formation::Cruiser, SeatColor::Orange);
    fly({home, outpost}, 0.45, Formation::Cruiser, SeatColor::Blue);
    paintStar(painter, home, 30, {SeatColor::Blue});
    paintStar(painter, {96, 56}, 13, {SeatColor::Blue});
    paintStar(painter, prize, 24, {.isGiant = true});
    paintStar(painter, rival, 24, {SeatColor::Orange});
    paintStar(painter, outpost, 16, {SeatColor::Green});
}

void paintPreview(QPainter &painter, const QRectF &area, const Setup &setup)
{
    const State state = Betelgeuse::initialState(setup.rules, setup.seed);
    paintMap(painter, area, Betelgeuse::view(state, Viewer::bystander()), setup.seats);
}

void paintMap(QPainter &painter, const QRectF &area, const View &view, const QList<Seat> &seats)
{
    const Rules &rules = view.rules;
    const qreal cell =
        std::min((area.width() - 20) / rules.width, (area.height() - 24) / rules.height);
    const QPointF corner = area.center() - QPointF(rules.width - 1, rules.height - 1) * cell / 2;
    const qreal radius = std::clamp(cell * 0.3, 3.0, 10.0);
    paintStarField(painter, area);
    for (int index = 0; index < view.starCount(); ++index) {
        const SeenStar &star = view.stars[index];
        const QPointF center = corner + QPointF(star.place) * cell;
        const auto owner =
            star.owner == neutral ? std::nullopt : std::optional(seats[star.owner].color);
        const StarLook look{owner, index == rules.giant(), wallsOf(star.defence, rules)};
        if (look.isGiant)
            paintStar(painter, center, std::max(radius * 1.3, 6.0), look);
        else
            paintStar(painter, center, owner ? std::max(radius, 5.0) : radius, look);
        if (star.production && cell >= 14)
            drawLine(painter, squareAround(center + QPointF(0, radius + 7), 28),
                     QString::number(*star.production), uiFont(0.75), theme().paper,
                     Qt::AlignHCenter);
    }
}

} // namespace tf::betelgeuse
