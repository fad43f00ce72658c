#include "controllers/input/evopawness/choices.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

Choice reachChoice(const Piece &piece, const View &view, Action::Type type)
{
    // Ask as if it were this piece's turn, so that an enemy's threats can be read too.
    Board board = view.board;
    board.turn += board.toMove() == piece.seat ? 0 : 1;

    const bool isMove = type == Action::Type::Move;
    Choice choice{isMove ? Tr::tr("Move") : Tr::tr("Attack")};
    QStringList targets;
    for (const Action action : board.legalActions(view.rules)) {
        if (action.type == type && action.from == piece.square) {
            choice.actions << action;
            targets << squareName(action.to);
        }
    }
    choice.detail =
        targets.size() == 1 ? previewText(choice.actions.first(), board) : targets.join(", ");

    if (!piece.isActive)
        choice.refusal = Tr::tr("Activate it first");
    else if (isMove && piece.kind == Kind::King && !board.perks[piece.seat].has(Perk::Roaming))
        choice.refusal = Tr::tr("A king never moves");
    else if (targets.isEmpty())
        choice.refusal = isMove ? Tr::tr("No empty square in reach") : Tr::tr("No enemy in reach");
    return choice;
}

Choice paidChoice(const QString &title, Action action, int cost, int mana, const PieceRow &result)
{
    Choice choice{.title = title, .actions = {action}, .cost = cost, .result = result};
    if (mana < cost)
        choice.refusal = Tr::tr("Needs %1 more mana").arg(cost - mana);
    return choice;
}

Choice activation(const PieceRow &row, const View &view)
{
    PieceRow result{row.piece, row.color};
    result.piece.isActive = true;
    Choice choice = paidChoice(Tr::tr("Activate"), Action::activate(row.piece.square),
                               view.rules.costToActivate(row.piece.seat),
                               view.board.mana[row.piece.seat], result);
    choice.detail = Tr::tr("Lets it move and fight");
    return choice;
}

Choice evolution(const PieceRow &row, const View &view, Kind into)
{
    const PieceRow result{evolved(row.piece, into, view.rules), row.color};
    Choice choice = paidChoice(capitalized(kindName(into)), Action::evolve(row.piece.square, into),
                               view.rules.costToBecome(into, row.piece.seat),
                               view.board.mana[row.piece.seat], result);
    choice.detail = figuresText(result.piece.figures);
    return choice;
}

} // namespace

QList<Choice> choicesFor(const PieceRow &row, const View &view, const QString &wait)
{
    const Piece &piece = row.piece;
    QList<Choice> choices;
    if (!piece.isActive)
        choices << activation(row, view);
    choices << reachChoice(piece, view, Action::Type::Move)
            << reachChoice(piece, view, Action::Type::Attack);
    for (const Kind into : evolvedKinds) {
        if (piece.isActive && evolvesInto(piece.kind, into))
            choices << evolution(row, view, into);
    }
    for (Choice &choice : choices) {
        if (choice.refusal.isEmpty())
            choice.refusal = wait;
        if (!choice.refusal.isEmpty())
            choice.actions.clear();
    }
    return choices;
}

QList<Target> targetsOf(const Piece &piece, const Board &board, const ActionList &playable)
{
    QList<Target> targets;
    if (!piece.isActive)
        return targets;
    reachOf(piece).forEach([&](Square square) {
        Target target{.square = square, .hasRune = board.runeAt(square).has_value()};
        for (const Action action : playable) {
            if (action.from == piece.square && action.to == square)
                target.action = action;
        }
        if (const Piece *victim = board.pieceAt(square); victim && target.action) {
            target.damage = board.blowOf(piece, *victim);
            target.hpLeft = std::max(0, victim->figures.hp - target.damage);
        }
        targets << target;
    });
    return targets;
}

QString previewText(Action action, const Board &board)
{
    const QString to = squareName(action.to);
    if (action.type == Action::Type::Move)
        return board.runeAt(action.to) ? Tr::tr("%1, taking the rune").arg(to) : to;
    const Piece &victim = *board.pieceAt(action.to);
    const int damage = board.blowOf(*board.pieceAt(action.from), victim);
    if (damage >= victim.figures.hp)
        return Tr::tr("%1: kills the %2").arg(to, kindName(victim.kind));
    return Tr::tr("%1: %2 damage to the %3").arg(to).arg(damage).arg(kindName(victim.kind));
}

} // namespace tf::evopawness
