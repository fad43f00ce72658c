#include "model/games/evopawness/evaluation.h"

#include <algorithm>
#include <cmath>

namespace tf::evopawness {
namespace {

constexpr Score lifeWorth = 90;
constexpr Score activeWorth = 45;
constexpr Score reachWorth = 7;
constexpr Score kingWorth = 700;
constexpr Score tempoWorth = 15;
/// What each kind is worth beyond its figures: chiefly the freedom to turn back.
constexpr std::array<Score, kindCount> kindWorth{0, 30, 25, 20, 45, 0};

int distance(Square from, Square to)
{
    return std::max(std::abs(fileOf(from) - fileOf(to)), std::abs(rankOf(from) - rankOf(to)));
}

} // namespace

// HP and ATK count relative to a typical fighter's, so that the scores suit custom rules too.
Evaluation::Evaluation(const Rules &rules) : m_kingHp(rules.figuresOf(Kind::King).hp)
{
    int hp = 0;
    int atk = 0;
    for (const Kind kind : {Kind::Knight, Kind::Rook, Kind::Bishop}) {
        hp += rules.figuresOf(Kind::Soldier).hp + rules.figuresOf(kind).hp;
        atk += rules.figuresOf(Kind::Soldier).atk + rules.figuresOf(kind).atk;
    }
    m_hpWorth = std::max(1, 330 / hp);
    m_atkWorth = std::max(1, 300 / atk);
    m_manaWorth = std::max(1, 100 / std::max(8, rules.activateCost + rules.evolveCost));
}

Score Evaluation::operator()(const Board &board) const
{
    const int mover = board.toMove();
    const Score lead = armyScore(board, mover) - armyScore(board, 1 - mover) + tempoWorth;
    return std::clamp(lead, 1 - decidedScore, decidedScore - 1);
}

double Evaluation::utility(Score score)
{
    return std::tanh(score / 600.0);
}

Score Evaluation::armyScore(const Board &board, int seat) const
{
    // The king's last hit points matter most.
    const int kingWounds = std::max(0, m_kingHp - board.king(seat).figures.hp);
    Score score = board.mana[seat] * m_manaWorth
                  - kingWorth * kingWounds * (m_kingHp + kingWounds) / (2 * m_kingHp * m_kingHp);
    for (const Piece &piece : board.army(seat).subspan<1>()) {
        if (piece.isAlive())
            score += pieceScore(piece) + pressureScore(piece, board);
    }
    return score;
}

Score Evaluation::pieceScore(const Piece &piece) const
{
    const Score score = lifeWorth + kindWorth[std::size_t(piece.kind)]
                        + piece.figures.hp * m_hpWorth + piece.figures.atk * m_atkWorth;
    return piece.isActive ? score + activeWorth + reachOf(piece).size() * reachWorth : score;
}

/// Draws fighters towards the enemy king, so that a bot that is ahead goes on to win.
Score Evaluation::pressureScore(const Piece &piece, const Board &board) const
{
    if (piece.kind == Kind::Soldier)
        return 0;
    const int nearness = boardSize - distance(piece.square, board.king(1 - piece.seat).square);
    return nearness * (2 + piece.figures.atk * m_atkWorth / 32);
}

} // namespace tf::evopawness
