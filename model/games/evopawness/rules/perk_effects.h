#pragma once

#include "model/games/evopawness/rules/event.h"

#include <functional>

namespace tf::evopawness {

/// What a blow deals on a board with perks, which may be more than the victim has left.
int blowWithPerks(const Board &board, const Piece &striker, const Piece &victim);

/// What perks add to an action. Pieces go by their places in Board::pieces. None of it kills, so a
/// side can lose only to a blow, as the search assumes.
class PerkEffects
{
public:
    PerkEffects(Board &board, const Rules &rules, std::function<void(const Event &)> tell)
        : m_board(board), m_rules(rules), m_tell(std::move(tell))
    {}

    void afterMove(int mover, Square from);
    /// `struck` is the victim as it was before the blow.
    void afterBlow(int striker, int victim, const Piece &struck);
    void afterRune(int collector, Bonus bonus);
    void atTurnStart();

private:
    void afterKill(int killer, const Piece &dead);
    void shove(int victim, Square from);
    void raiseSoldier(int seat, Square square);
    void bequeath(const Piece &dead);
    void harmAround(Perk perk, Square square, int seat, int hp);
    void harm(Perk perk, int index, int hp);
    void heal(Perk perk, int index, int hp);
    void strengthen(Perk perk, int index, Figures gain);
    void change(Perk perk, int index, const Piece &after);
    int placeOf(const Piece &piece) const { return int(&piece - m_board.pieces.data()); }

    Board &m_board;
    const Rules &m_rules;
    std::function<void(const Event &)> m_tell;
};

} // namespace tf::evopawness
