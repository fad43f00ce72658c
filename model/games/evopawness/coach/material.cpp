#include "model/games/evopawness/coach/material.h"

#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {
namespace {

int countedLead(const Board &board)
{
    int lead = 0;
    for (const Piece &piece : board.pieces) {
        if (piece.isAlive())
            lead += piece.seat == board.toMove() ? worthOf(piece) : -worthOf(piece);
    }
    return lead;
}

int leadAfterKills(const Board &board, const Rules &rules, int kills)
{
    int lead = countedLead(board);
    if (kills == 0 || board.isOver(rules))
        return lead;
    for (const Piece &victim : board.army(1 - board.toMove()).subspan<1>()) {
        if (const Piece *killer = board.killerOf(victim)) {
            const Action blow = Action::attack(killer->square, victim.square);
            lead =
                std::max(lead, -leadAfterKills(boardAfter(board, rules, blow), rules, kills - 1));
        }
    }
    return lead;
}

} // namespace

int worthOf(const Piece &piece)
{
    constexpr std::array<int, kindCount> worths{1, 3, 3, 3, 5, 0};
    return worths.at(std::size_t(piece.kind));
}

int materialLead(const Board &board, const Rules &rules)
{
    constexpr int longestExchange = 4;
    return leadAfterKills(board, rules, longestExchange);
}

std::optional<Piece> pieceDroppedBy(Action action, const Board &board, const Rules &rules)
{
    const Board after = boardAfter(board, rules, action);
    const int seat = board.toMove();
    if (after.isOver(rules) || after.killerOf(after.king(seat))
        || -materialLead(after, rules) >= countedLead(board))
        return std::nullopt;
    std::optional<Piece> dropped;
    for (const Piece &piece : after.army(seat)) {
        if (after.killerOf(piece) && worthOf(piece) > (dropped ? worthOf(*dropped) : 1))
            dropped = piece;
    }
    return dropped;
}

} // namespace tf::evopawness
