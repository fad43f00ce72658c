#include "views/games/betelgeuse/rulebook.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/rules/odds.h"
#include "model/games/betelgeuse/rules/rules.h"
#include "views/games/betelgeuse/pictures.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::betelgeuse {
namespace {

void paintOdds(QPainter &painter, double defence)
{
    constexpr int columns = 8;
    constexpr qreal width = qreal(rulePictureWidth) / columns;
    const int stride = std::max(1, qRound(10 * defence / (1 - defence) / 3));
    for (int column = 0; column < columns; ++column) {
        const int attackers = (column + 1) * stride;
        const double chance = captureChance(attackers, 10, defence);
        const QRectF bar(column * width + 12, 118 - 96 * chance, width - 24, 96 * chance + 1);
        painter.fillRect(bar, theme().accent);
        const QString text =
            chance > 0.99 && defence > 0 ? u'>' + percentText(0.99) : percentText(chance);
        drawLine(painter, {column * width, bar.top() - 20, width, 20}, text,
                 sceneFont(13, QFont::DemiBold), theme().text, Qt::AlignHCenter);
        drawLine(painter, {column * width, 120, width, 20}, QString::number(attackers),
                 sceneFont(13, QFont::Normal), theme().muted, Qt::AlignHCenter);
    }
}

void paintKindsOfWalls(QPainter &painter)
{
    const QStringList names{Tr::tr("Exposed"), Tr::tr("Ordinary"), Tr::tr("Walled"),
                            Tr::tr("Fortress")};
    const qreal width = qreal(rulePictureWidth) / qreal(names.size());
    paintStarField(painter, {0, 0, rulePictureWidth, 110});
    for (int kind = 0; kind < names.size(); ++kind) {
        paintStar(painter, {(kind + 0.5) * width, 44}, 18, {.walls = Walls(kind)});
        drawLine(painter, {kind * width, 84, width, 20}, names[kind], sceneFont(13, QFont::Normal),
                 theme().paper, Qt::AlignHCenter);
    }
}

QString goalOf(const Rules &rules)
{
    if (rules.hold == 0)
        return Tr::
            tr("Be the last player with a star or a fleet. If several are left after turn %1, the "
               "highest production wins, and then the most ships.")
                .arg(rules.turnLimit);
    return Tr::tr(
               "Hold the red giant, Betelgeuse. Its owner scores a point at the end of every turn, "
               "and keeps those points on losing it. The first to %n point(s) wins, and so does "
               "the last player with a star or a fleet. After turn %1 the most points win, then "
               "the highest production, and then the most ships.",
               nullptr, rules.hold)
        .arg(rules.turnLimit);
}

QString landingOrderOf(const Rules &rules)
{
    if (!rules.isSimultaneous)
        return Tr::tr(
            "Players give their orders one after another. Then the "
            "stars produce, and the fleets that are due land in the order of their launch.");
    return Tr::tr(
        "Orders are secret until every player has ended the turn. Then the stars produce, "
        "and the fleets that are due land. At each star its owner's land first. Each other "
        "player's then attack as one fleet, in an order that the dice draw.");
}

} // namespace

QList<RuleSection> rulebook(const PublicSetup &setup, const SeatView &start)
{
    const Rules rules = Rules::from(setup.rules);
    QList<RuleSection> sections{
        {Tr::tr("The goal"), goalOf(rules)},
        {Tr::tr("Stars"),
         Tr::tr("Each of the %1 players starts with one of the %2 stars, and %n ship(s).", nullptr,
                rules.startShips)
                 .arg(rules.players)
                 .arg(rules.stars)
             + u' '
             + Tr::tr("Every %n turn(s) each star builds its production, between %1 and %2 ships. "
                      "A neutral star builds %3 of that.",
                      nullptr, rules.productionCycle)
                   .arg(rules.productionMin)
                   .arg(rules.productionMax)
                   .arg(percentText(rules.neutralShare / 100.0)),
         [seats = setup.seats, view = ViewOf<Betelgeuse>::unwrap(start)](QPainter &painter) {
             paintMap(painter, {0, 0, rulePictureWidth, 240}, view, seats);
         },
         240},
        {Tr::tr("Fleets"),
         Tr::tr(
             "In your turn, send any number of fleets from your stars. A fleet flies two cells "
             "a turn, and once the turn ends it cannot be called back. "
             "A standing order sends a star's ships to another at the end of each of your turns, "
             "all but any that you tell it to keep.")},
        {Tr::tr("A turn"), landingOrderOf(rules)},
        {Tr::tr("Battles"),
         Tr::tr("At its owner's star a fleet joins the garrison. Anywhere else the ships duel one "
                "against one until a side is gone, and the defender wins %1 of the duels. "
                "This is the chance that so many attackers take a star from 10 defenders:")
             .arg(percentText(rules.defence)),
         [rules](QPainter &painter) { paintOdds(painter, rules.defence); }, 140}};
    if (ViewOf<Betelgeuse>::unwrap(start).defencesDiffer())
        sections << RuleSection{
            Tr::tr("Fortresses"),
            Tr::tr("Those are the odds at an ordinary star. Here each star has its own defence, "
                   "which stands beside a shield and is known to everyone. Its walls show how it "
                   "compares with the usual %1.")
                .arg(percentText(rules.defence)),
            paintKindsOfWalls, 110};
    if (rules.growth > 0)
        sections << RuleSection{
            Tr::tr("Growth"),
            Tr::tr("Each time that an owned star produces, its production then rises by 1, up to "
                   "%1 more than it began with. The star swells, and the bar under its garrison "
                   "fills. A capture undoes all of it.")
                .arg(rules.growth)};
    if (rules.fog)
        sections << RuleSection{Tr::tr("Fog"),
                                Tr::tr("You see who owns each star, but only your own garrisons, "
                                       "fleets and battles. A ~ marks an estimate and a ? a guess, "
                                       "and a clock says how many turns old it is.")};
    return sections;
}

} // namespace tf::betelgeuse
