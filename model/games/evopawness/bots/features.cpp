#include "model/games/evopawness/bots/features.h"

#include <algorithm>
#include <vector>

namespace tf::evopawness {
namespace {

/// A block of features with one for each combination of a few small numbers.
template <int... Sizes>
struct Block
{
    int first = 0;

    constexpr int end() const { return first + (Sizes * ...); }
    /// A number past its size counts as the largest.
    template <class... Numbers>
    constexpr std::uint16_t at(Numbers... numbers) const
    {
        int index = 0;
        ((index = index * Sizes + std::min(int(numbers), Sizes - 1)), ...);
        return std::uint16_t(first + index);
    }
};

constexpr int roles = 6;
constexpr Block<roles, 5, boardSize> placement;
constexpr Block<roles, 20> health{placement.end()};
constexpr Block<roles, 12> strength{health.end()};
constexpr Block<roles, 4> stride{strength.end()};
constexpr Block<roles - 1, 6, 7> siege{stride.end()};
constexpr Block<roles - 1, 4> underKingsFire{siege.end()};
constexpr Block<2, 4, 3, 3, 4> duel{underKingsFire.end()};
constexpr Block<3, 4, 4> ambush{duel.end()};
constexpr Block<11, 2, 2> treasury{ambush.end()};
constexpr Block<24> kingHealth{treasury.end()};
constexpr Block<6> armySize{kingHealth.end()};
constexpr Block<4, 4, 2> kingPower{armySize.end()};
constexpr Block<2, 5> nextWave{kingPower.end()};
constexpr Block<4, 2, 5> runeRace{nextWave.end()};
static_assert(runeRace.end() == Features::count);

/// For each square, the moves that a piece needs on an empty board before it reaches it.
using Approach = std::array<std::uint8_t, squareCount>;
constexpr int farthest = 5;

Approach computeApproach(Piece piece)
{
    Approach approach;
    approach.fill(farthest);
    std::vector<Square> frontier{piece.square};
    for (int moves = 0; moves < (piece.kind == Kind::King ? 1 : farthest); ++moves) {
        for (const Square from : std::exchange(frontier, {})) {
            piece.square = from;
            reachOf(piece).forEach([&](Square to) {
                if (approach[int(to)] == farthest)
                    frontier.push_back(to);
                approach[int(to)] = std::uint8_t(std::min<int>(approach[int(to)], moves));
            });
        }
    }
    return approach;
}

/// Longer steps count as this one, which keeps the table small and quick to fill.
constexpr int longestDistinctStep = 4;

std::vector<Approach> computeApproaches()
{
    std::vector<Approach> table;
    for (int row = 0; row < 2 * kindCount * longestDistinctStep; ++row) {
        Piece piece{.figures = {.step = std::uint8_t(1 + row % longestDistinctStep)},
                    .kind = Kind(row / longestDistinctStep % kindCount),
                    .seat = std::uint8_t(row / longestDistinctStep / kindCount)};
        for (int square = 0; square < squareCount; ++square) {
            piece.square = Square(square);
            table.push_back(computeApproach(piece));
        }
    }
    return table;
}

inline const Approach &approachOf(const Piece &piece)
{
    static const std::vector<Approach> table = computeApproaches();
    const int row = (piece.seat * kindCount + int(piece.kind)) * longestDistinctStep
                    + std::min<int>(piece.figures.step, longestDistinctStep) - 1;
    return table[row * squareCount + int(piece.square)];
}

/// 0 for a sleeping soldier, and then the kinds in order.
int roleOf(const Piece &piece)
{
    return piece.isActive ? 1 + int(piece.kind) : 0;
}

int worthOf(const Piece &piece)
{
    return std::min(roleOf(piece), 2);
}

/// How many blows the victim survives, up to three.
int spareBlows(int atk, const Piece &victim)
{
    const int hp = victim.figures.hp;
    return int(hp > atk) + int(hp > 2 * atk) + int(hp > 3 * atk);
}

void addDuels(const Piece &piece, const Approach &approach, const Board &board,
              Features::List &list)
{
    for (const Piece &enemy : board.army(1 - piece.seat).subspan<1>()) {
        if (!enemy.isAlive() || approach[int(enemy.square)] > 1)
            continue;
        const int moves = approach[int(enemy.square)];
        const int answer = enemy.isActive ? approachOf(enemy)[int(piece.square)] : farthest;
        list.append(duel.at(moves, spareBlows(piece.figures.atk, enemy), worthOf(enemy), answer,
                            answer > 1 ? 0 : spareBlows(enemy.figures.atk, piece)));
    }
}

} // namespace

Features::Features(const Rules &rules) : m_rules(rules)
{
    int blows = 0;
    for (const Kind kind : {Kind::Knight, Kind::Rook, Kind::Bishop})
        blows += std::min<int>(rules.figuresOf(Kind::Soldier).atk + rules.figuresOf(kind).atk,
                               rules.maximum.atk);
    for (int points = 0; points < std::ssize(m_quarterBlows); ++points) {
        m_quarterBlows[points] = std::uint8_t(std::min(99, (12 * points + blows / 2) / blows));
        m_wealth[points] =
            std::uint8_t(rules.evolveCost == 0 ? 10 : std::min(10, 5 * points / rules.evolveCost));
    }
    const Figures king = rules.figuresOf(Kind::King);
    m_kingFeature = kingPower.at(king.step - 1, m_quarterBlows[king.atk] / 2, rules.evolveHeals);
}

Features::List Features::of(const Board &board, int seat) const
{
    List list;
    int alive = 0;
    for (const Piece &piece : board.army(seat).subspan<1>()) {
        if (piece.isAlive()) {
            addPiece(piece, board, list);
            ++alive;
        }
    }
    const int mana = board.mana[seat];
    list.append(treasury.at(m_wealth[mana], mana >= m_rules.costToActivate(seat),
                            mana >= m_rules.costToBecome(Kind::Queen, seat)));
    list.append(kingHealth.at(m_quarterBlows[board.king(seat).figures.hp]));
    list.append(armySize.at(alive));
    list.append(m_kingFeature);
    if (m_rules.runes != RuneMode::Off)
        addRunes(board, seat, list);
    return list;
}

learning::Input Features::inputOf(const Board &board) const
{
    const auto activeOf = [&](int seat) {
        const List list = of(board, seat);
        return std::vector(list.begin(), list.end());
    };
    return {.active = {activeOf(board.toMove()), activeOf(1 - board.toMove())}};
}

void Features::addPiece(const Piece &piece, const Board &board, List &list) const
{
    const int role = roleOf(piece);
    const int file = std::min(fileOf(piece.square), boardSize - 1 - fileOf(piece.square));
    const int rank =
        piece.seat == white ? rankOf(piece.square) : boardSize - 1 - rankOf(piece.square);
    list.append(placement.at(role, file, rank));
    list.append(health.at(role, m_quarterBlows[piece.figures.hp]));
    list.append(strength.at(role, m_quarterBlows[piece.figures.atk]));
    list.append(stride.at(role, piece.figures.step - 1));
    if (!piece.isActive)
        return;

    const Piece &king = board.king(1 - piece.seat);
    const Approach &approach = approachOf(piece);
    list.append(
        siege.at(role - 1, approach[int(king.square)], (king.figures.hp - 1) / piece.figures.atk));
    if (approachOf(king)[int(piece.square)] == 0)
        list.append(underKingsFire.at(role - 1, spareBlows(king.figures.atk, piece)));
    addDuels(piece, approach, board, list);
    if (piece.kind == Kind::Soldier
        && board.mana[piece.seat] + m_rules.manaGainOf(piece.seat)
               >= m_rules.costToBecome(Kind::Knight, piece.seat))
        addAmbushes(piece, board, list);
}

/// Evolving takes a turn, as a move does, so it can bring an enemy within reach just as soon.
void Features::addAmbushes(const Piece &soldier, const Board &board, List &list) const
{
    for (const Kind kind : {Kind::Knight, Kind::Rook, Kind::Bishop}) {
        const Piece grown = evolved(soldier, kind, m_rules);
        const Approach &approach = approachOf(grown);
        for (const Piece &enemy : board.army(1 - soldier.seat)) {
            if (enemy.isAlive() && approach[int(enemy.square)] == 0)
                list.append(ambush.at(int(kind) - 1, enemy.kind == Kind::King ? 3 : worthOf(enemy),
                                      spareBlows(grown.figures.atk, enemy)));
        }
    }
}

void Features::addRunes(const Board &board, int seat, List &list) const
{
    const bool areFixed = m_rules.runes == RuneMode::Fixed;
    list.append(nextWave.at(areFixed, m_rules.runePeriod - 1 - board.turn % m_rules.runePeriod));
    for (std::size_t slot = 0; slot < board.runes.size(); ++slot) {
        const bool isThere = board.runes[slot].square != Square::None;
        const Rune rune = areFixed ? fixedRunes[slot] : board.runes[slot];
        if (rune.square == Square::None)
            continue;
        int nearest = farthest;
        for (const Piece &piece : board.army(seat).subspan<1>()) {
            if (piece.isAlive() && piece.isActive)
                nearest = std::min<int>(nearest, approachOf(piece)[int(rune.square)]);
        }
        list.append(runeRace.at(int(rune.bonus), isThere, nearest));
    }
}

} // namespace tf::evopawness
