#include "model/games/evopawness/bots/king_safety.h"

#include "model/games/evopawness/zero/geometry.h"

#include <algorithm>

namespace tf::evopawness {

namespace {

/// A raider that needs more turns than this to get into place is no worry yet.
constexpr int longestApproach = 4;
constexpr int tooLate = 2 * StepDistances::never;

/// What a piece is, or could become after so many of its seat's turns.
struct Fighter
{
    Piece piece;
    int turns = 0;
    StepDistances steps{piece};
};

using Fighters = QVarLengthArray<Fighter, 96>;

/// The first of the seat's coming turns, counted from 1, on which it could have spent so much.
int turnToAfford(int cost, int seat, const Board &board, const Rules &rules)
{
    const int gain = rules.manaGainOf(seat);
    const int missing = cost - board.mana[seat] - (seat == board.toMove() ? 0 : gain);
    if (missing <= 0)
        return 1;
    const int turns = gain == 0 ? tooLate : 2 + (missing - 1) / gain;
    return rules.isSupplied(board.turn + 2 * (turns - 1)) ? turns : tooLate;
}

void addFighters(Piece piece, const Board &board, const Rules &rules, Fighters &fighters)
{
    const int paid = piece.isActive ? 0 : rules.costToActivate(piece.seat);
    int turns = piece.isActive ? 0 : turnToAfford(paid, piece.seat, board, rules);
    fighters.append({piece, turns});
    // A soldier may walk while it waits for the mana.
    for (int walked = 0; walked < longestApproach; ++walked, ++turns) {
        for (const Kind kind : evolvedKinds) {
            const int cost = rules.costToBecome(kind, piece.seat);
            if (evolvesInto(piece.kind, kind) && cost <= rules.manaMax)
                fighters.append(
                    {evolved(piece, kind, rules),
                     std::max(turns + 1, turnToAfford(paid + cost, piece.seat, board, rules))});
        }
        const int rank = rankOf(piece.square) + (piece.seat == white ? 1 : -1);
        if (piece.kind != Kind::Soldier || !isOnBoard(0, rank))
            return;
        piece.square = squareAt(fileOf(piece.square), rank);
        if (board.occupied.contains(piece.square))
            return;
    }
}

/// The turn on which the guards could have killed a raider that reaches its post on `arrival`.
int turnToStop(const Piece &raider, int arrival, const Fighters &guards, const Board &board)
{
    int soonest = tooLate;
    for (const Fighter &guard : guards) {
        const int steps = guard.steps.to(raider.square);
        if (steps < StepDistances::never)
            soonest = std::min(soonest, std::max(guard.turns + steps, arrival)
                                            + board.blowsToKill(guard.piece, raider) - 1);
    }
    return soonest;
}

/// The turn on which those that are striking the enemy king already would kill it.
int turnToWin(const Board &board, int seat)
{
    const Piece &king = board.king(1 - seat);
    const Piece *attacker = board.attackerOf(king);
    return attacker ? board.blowsToKill(*attacker, king) : tooLate;
}

/// The squares from which the piece would reach the king.
SquareSet postsOf(Piece piece, const Piece &king)
{
    piece.square = king.square;
    piece.seat = king.seat;
    return reachOf(piece);
}

} // namespace

double exposureOfKing(const Board &board, const Rules &rules)
{
    const int seat = 1 - board.toMove();
    const Piece &king = board.king(seat);
    Fighters guards;
    Fighters raiders;
    for (const Piece &piece : board.pieces) {
        if (piece.isAlive() && piece.seat == seat)
            addFighters(piece, board, rules, guards);
        else if (piece.isAlive() && piece.isActive && piece.kind != Kind::King)
            addFighters(piece, board, rules, raiders);
    }
    const int win = turnToWin(board, seat);
    double worst = 0;
    for (const Fighter &raider : raiders) {
        const int blows = board.blowsToKill(raider.piece, king);
        postsOf(raider.piece, king).forEach([&](Square post) {
            const bool isThere = post == raider.piece.square;
            const int arrival = raider.turns + (isThere ? 0 : raider.steps.to(post));
            if (arrival > longestApproach || win < arrival + blows
                || (!isThere && board.occupied.contains(post)))
                return;
            Piece posted = raider.piece;
            posted.square = post;
            worst = std::max(worst,
                             double(turnToStop(posted, arrival, guards, board) - arrival) / blows);
        });
    }
    return worst;
}

} // namespace tf::evopawness
