#include "views/games/evopawness/rulebook.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/wording.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::evopawness {
namespace {

/// As it is when first made, with no runes; a queen is made from a rook.
Piece freshPiece(Kind kind, const Rules &rules)
{
    if (kind != Kind::Soldier && kind != Kind::King)
        return evolved(freshPiece(kind == Kind::Queen ? Kind::Rook : Kind::Soldier, rules), kind,
                       rules);
    const Figures figures = rules.figuresOf(kind);
    return {figures, squareAt(boardSize / 2, boardSize / 2), kind, white, true, figures.hp};
}

void paintReachDiagram(QPainter &painter, const PieceRow &row)
{
    constexpr int side = 7;
    constexpr qreal cell = 24;
    const Piece &piece = row.piece;
    for (int index = 0; index < side * side; ++index) {
        const QRectF area(QPoint(index % side, index / side) * cell, QSizeF(cell, cell));
        painter.fillRect(area, index % 2 == 0 ? theme().darkSquare : theme().lightSquare);
        painter.setPen(QPen(theme().paper, 1.2));
        painter.setBrush(piece.kind == Kind::King ? theme().attack : theme().move);
        if (reachOf(piece).contains(squareAt(1 + index % side, side - index / side)))
            painter.drawEllipse(area.center(), 5, 5);
    }
    paintPiece(painter, row, squareAround(QPointF(side, side) * cell / 2, cell * 1.35));
    drawLine(painter, {0, side * cell + 4, 80, 28}, capitalized(kindName(piece.kind)),
             sceneFont(15, QFont::DemiBold), theme().text);
    for (const Bonus figure : allFigures)
        paintFigure(painter, figure, figureOf(piece, figure),
                    {82 + 29.0 * int(figure), side * cell + 4, 28, 28});
}

void paintReaches(QPainter &painter, const Rules &rules, SeatColor color)
{
    for (int kind = 0; kind < kindCount; ++kind) {
        painter.save();
        painter.translate(QPoint(kind % 3 * 216, kind / 3 * 220));
        paintReachDiagram(painter, {freshPiece(Kind(kind), rules), color});
        painter.restore();
    }
}

RuleSection runeSection(const Rules &rules)
{
    const QString where =
        rules.runes == RuneMode::Fixed
            ? Tr::tr("They lie on a5 (ATK), e5 (HP) and i5 (STEP), where those are empty.")
            : Tr::tr("One falls on ranks 2–4 and one on ranks 6–8, even onto a piece. Each gives "
                     "one of the three bonuses, with equal chances.");
    const auto paint = [gains = Piece{rules.runeBonus}](QPainter &painter) {
        for (const Bonus bonus : allFigures) {
            const qreal left = 216.0 * int(bonus);
            paintRune(painter, bonus, {left + 12, 12, 40, 40});
            drawLine(painter, {left + 68, 0, 120, 64},
                     QString("+%1 %2").arg(figureOf(gains, bonus)).arg(bonusName(bonus)),
                     sceneFont(17, QFont::DemiBold), theme().text);
        }
    };
    return {
        Tr::tr("Runes"),
        Tr::tr("Every %n turn(s), new runes replace the old. A piece takes one by moving onto it.",
               nullptr, rules.runePeriod)
            + u' ' + where,
        paint, 64};
}

RuleSection perkSection(Perks perks, int seat)
{
    QStringList lines;
    for (const GiftRow &perk : perkRows(perks))
        lines << perk.text();
    lines << Tr::tr("Only a blow itself kills: whatever else takes HP leaves at least 1.");
    return {Tr::tr("%1's perks").arg(sideName(seat)), lines.join(u'\n')};
}

} // namespace

QList<RuleSection> rulebook(const PublicSetup &setup, const SeatView &)
{
    const Rules rules = Rules::from(setup.rules);
    const SeatColor color = setup.seats[white].color;
    QList<RuleSection> sections{
        {Tr::tr("The goal"),
         Tr::tr("Kill the enemy king, or all of its other pieces. Black begins, and a turn is "
                "one action: activate, move, attack or evolve.")},
        {Tr::tr("Pieces"),
         Tr::tr("A piece moves to an empty square in its reach, or attacks an enemy there and "
                "stays put. The enemy loses the attacker's ATK (the burst) "
                "from its HP (the heart), and dies at 0. STEP (the arrow) is how far a piece "
                "reaches. Nothing blocks, and the king never moves."),
         [=](QPainter &painter) { paintReaches(painter, rules, color); }, 440},
        {Tr::tr("Mana"),
         Tr::tr("Both players start with %1 mana, and gain %2 as their turn begins, up to %3. A "
                "soldier can do nothing until it is activated, for %4. "
                "For %5 it becomes a knight, rook or bishop, and for %6 more a rook or bishop "
                "becomes a queen.")
                 .arg(rules.manaStart)
                 .arg(rules.manaPerTurn)
                 .arg(rules.manaMax)
                 .arg(rules.activateCost)
                 .arg(rules.evolveCost)
                 .arg(rules.queenCost)
             + u' '
             + (rules.evolveHeals ? Tr::tr("Evolving also heals.")
                                  : Tr::tr("Evolving does not heal."))}};
    if (const int extra = rules.startingMana(black) - rules.startingMana(white); extra > 0)
        sections.last().text += u' ' + Tr::tr("Black starts with %1 more.").arg(extra);
    if (rules.supplyTurns > 0)
        sections.last().text +=
            u' ' + Tr::tr("No mana and no runes come after turn %1.").arg(rules.supplyTurns);
    for (const int seat : {black, white}) {
        if (!rules.perks.at(seat).isEmpty())
            sections.insert(sections.size() - 2, perkSection(rules.perks.at(seat), seat));
    }
    if (rules.isShuffled)
        sections << RuleSection{Tr::tr("The starting array"),
                                Tr::tr("The files of the king and the soldiers are dealt for each "
                                       "game. The two sides mirror each other.")};
    if (rules.runes != RuneMode::Off)
        sections << runeSection(rules);
    return sections << RuleSection{Tr::tr("Limits"),
                                   Tr::tr("No gain lifts a piece above %1. The game is a draw "
                                          "after %2 without an attack, or after %3 in all.")
                                       .arg(figuresText(rules.maximum),
                                            Tr::tr("%n turn(s)", nullptr, rules.quietLimit),
                                            Tr::tr("%n turn(s)", nullptr, rules.turnLimit))};
}

} // namespace tf::evopawness
