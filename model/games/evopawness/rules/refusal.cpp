#include "model/games/evopawness/rules/refusal.h"

#include "model/base/text.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/wording.h"

namespace tf::evopawness {
namespace {

Status checkCost(const Board &board, int cost)
{
    const int mana = board.mana[board.toMove()];
    if (mana >= cost)
        return {};
    return Error{Tr::tr("it takes %1 mana, and %2 has %3")
                     .arg(cost)
                     .arg(sideName(board.toMove()))
                     .arg(mana)};
}

Status checkReach(const Piece &piece, Square target)
{
    if (reachOf(piece).contains(target))
        return {};
    return Error{Tr::tr("the %1 on %2 does not reach %3")
                     .arg(kindName(piece.kind), squareName(piece.square), squareName(target))};
}

Status checkMove(const Board &board, const Piece &piece, Square to)
{
    if (!board.mayMove(piece, to))
        return Error{board.perks[piece.seat].has(Perk::Roaming)
                         ? Tr::tr("the king moves only one square")
                         : Tr::tr("the king never moves; it only attacks")};
    if (board.pieceAt(to))
        return Error{Tr::tr("%1 is occupied").arg(squareName(to))};
    return checkReach(piece, to);
}

Status checkAttack(const Board &board, const Piece &piece, Square target)
{
    const Piece *victim = board.pieceAt(target);
    if (!victim || victim->seat == piece.seat)
        return Error{Tr::tr("no enemy on %1").arg(squareName(target))};
    return checkReach(piece, target);
}

Status checkEvolution(const Board &board, const Rules &rules, const Piece &piece, Kind into)
{
    if (!evolvesInto(piece.kind, into))
        return Error{Tr::tr("a %1 cannot become a %2").arg(kindName(piece.kind), kindName(into))};
    return checkCost(board, rules.costToBecome(into, piece.seat));
}

} // namespace

Status checkAction(const Board &board, const Rules &rules, Action action)
{
    if (action.type == Action::Type::Pass) {
        if (board.legalActions(rules).first() == action)
            return {};
        return Error{Tr::tr("a player may pass only when no other action is legal")};
    }

    const QString from = squareName(action.from);
    const Piece *piece = board.pieceAt(action.from);
    if (!piece)
        return Error{Tr::tr("no piece on %1").arg(from)};
    if (piece->seat != board.toMove()) {
        return Error{Tr::tr("the piece on %1 is %2's, and it is %3's turn")
                         .arg(from, sideName(piece->seat), sideName(board.toMove()))};
    }
    if (action.type == Action::Type::Activate) {
        if (piece->isActive)
            return Error{Tr::tr("the %1 on %2 is already active").arg(kindName(piece->kind), from)};
        return checkCost(board, rules.costToActivate(piece->seat));
    }
    if (!piece->isActive)
        return Error{Tr::tr("the soldier on %1 must be activated first").arg(from)};
    if (action.type == Action::Type::Move)
        return checkMove(board, *piece, action.to);
    if (action.type == Action::Type::Attack)
        return checkAttack(board, *piece, action.to);
    return checkEvolution(board, rules, *piece, action.into);
}

Expected<Action> parseLegalAction(const QString &text, const Board &board, const Rules &rules)
{
    auto action = parseAction(text);
    if (!action)
        return action;
    if (const Status legal = checkAction(board, rules, *action); !legal)
        return legal.error();
    return action;
}

} // namespace tf::evopawness
