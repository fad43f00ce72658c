#include "views/games/battleship/rulebook.h"

#include "model/base/text.h"
#include "views/games/battleship/pictures.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::battleship {
namespace {

void paintAnswers(QPainter &painter, const Rules &rules)
{
    const QStringList names{Tr::tr("Miss"), Tr::tr("Hit"), Tr::tr("Sunk")};
    painter.scale(0.56, 0.56);
    for (int answer = 0; answer < (rules.announceSunk ? 3 : 2); ++answer) {
        paintSea(painter, {1, 1});
        paintShotMark(painter, Answer(answer), {0, 0, 100, 100});
        drawLine(painter, {124, 0, 220, 100}, names[answer], sceneFont(30, QFont::DemiBold),
                 theme().text);
        painter.translate(360, 0);
    }
}

} // namespace

QList<RuleSection> rulebook(const PublicSetup &setup, const SeatView &)
{
    const Rules rules = Rules::from(setup.rules);
    QStringList lengths;
    for (const int length : rules.ships)
        lengths << QString::number(length);
    const std::array touching{Tr::tr("Ships may touch, but not overlap."),
                              Tr::tr("Ships may touch only at their corners."),
                              Tr::tr("Ships may not touch, even at a corner.")};
    const std::array shots{
        Tr::tr("The players take turns to fire one shot."),
        Tr::tr("A player goes on firing until they miss."),
        Tr::tr("A turn is a salvo: one shot for each of the player's ships that is still afloat.")};
    const QString sinking =
        rules.announceSunk
            ? Tr::tr("When a ship's last cell is hit, the shooter is told that it has sunk, and "
                     "its length.")
            : Tr::tr("Nobody is told when a ship sinks: a hit is all that the shooter learns.");
    const Setup sample{setup, 1};
    return {
        {Tr::tr("The goal"),
         Tr::tr("Hit every cell of the enemy's fleet, %1 in all, before they do the same to yours.")
             .arg(rules.shipCells())},
        {Tr::tr("Placing the fleet"),
         Tr::tr("Each player hides %n ship(s), across or down, in a sea of %1 by %2 cells. Their "
                "lengths: %3.",
                nullptr, int(rules.ships.size()))
                 .arg(rules.width)
                 .arg(rules.height)
                 .arg(lengths.join(", "))
             + u' ' + touching.at(std::size_t(rules.touching)),
         [sample](QPainter &painter) {
             paintPreview(painter, {0, 0, rulePictureWidth, 240}, sample);
         },
         240},
        {Tr::tr("Shooting"), shots.at(std::size_t(rules.shots)) + u' ' + sinking,
         [rules](QPainter &painter) { paintAnswers(painter, rules); }, 56}};
}

} // namespace tf::battleship
