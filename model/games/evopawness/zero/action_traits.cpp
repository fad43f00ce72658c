#include "model/games/evopawness/zero/geometry.h"
#include "model/games/evopawness/zero/input_features.h"

namespace tf::evopawness {
namespace {

constexpr int actionTypes = 5;
constexpr int dangers = 3; // Out of reach, in reach, and open to a kill.

// Trained weights depend on these blocks and their order. An action has one trait of the first
// three.
constexpr Block<1> passes{0};
constexpr Block<roleCount, roleCount, 4> strikes{passes.end()}; // Both roles, and the blows.
constexpr Block<kindCount, squareCount> endsAt{strikes.end()};
constexpr Block<actionTypes, kindCount, dangers, dangers> risks{endsAt.end()}; // Before, and after.
constexpr Block<kindCount, 7, dangers, 2> threatens{
    risks.end()}; // Whom, the risk, and whether it moves.
constexpr Block<actionTypes, kindCount, 6, 3> heads{
    threatens.end()}; // Steps to the king, and their change.
constexpr Block<4, kindCount> collects{heads.end()};

/// The enemies of the seat to move, as its pieces find them.
class Enemies
{
public:
    explicit Enemies(const Board &board) : m_army(board.army(1 - board.toMove()))
    {
        for (int index = 0; index < piecesPerSeat; ++index) {
            if (m_army[index].isAlive() && m_army[index].isActive)
                m_reaches[index] = reachOf(m_army[index]);
        }
    }

    int dangerTo(const Piece &piece, Square fallen = Square::None) const
    {
        int danger = 0;
        for (int index = 0; index < piecesPerSeat; ++index) {
            if (m_reaches[index].contains(piece.square) && m_army[index].square != fallen)
                danger = std::max(danger, m_army[index].figures.atk >= piece.figures.hp ? 2 : 1);
        }
        return danger;
    }

    /// 0 for no one; else the quickest kill in its reach, by the blows, with the king's counted
    /// apart.
    int targetOf(const Piece &piece) const
    {
        const SquareSet reach = reachOf(piece);
        int target = 0;
        for (const Piece &enemy : m_army) {
            if (reach.contains(enemy.square))
                target = std::max(target, (enemy.kind == Kind::King ? 6 : 3)
                                              - furtherBlows(piece, enemy, 3));
        }
        return target;
    }

    int stepsToKing(const Piece &piece) const { return StepDistances(piece).to(m_army[0].square); }

private:
    std::span<const Piece, piecesPerSeat> m_army;
    std::array<SquareSet, piecesPerSeat> m_reaches{};
};

Piece pieceAfter(Piece piece, Action action, const Rules &rules)
{
    piece.isActive = true;
    if (action.type == Action::Type::Move)
        piece.square = action.to;
    return action.type == Action::Type::Evolve ? evolved(piece, action.into, rules) : piece;
}

std::array<int, 4> traitsOf(Action action, const View &view, const Enemies &enemies,
                            Orientation orientation)
{
    if (action.type == Action::Type::Pass)
        return {passes(0), passes(0), passes(0), passes(0)};
    const Piece &piece = *view.board.pieceAt(action.from);
    const Piece after = pieceAfter(piece, action, view.rules);
    const Piece *victim =
        action.type == Action::Type::Attack ? view.board.pieceAt(action.to) : nullptr;
    const int blows = victim ? furtherBlows(piece, *victim, 4) : 0;
    const int danger = enemies.dangerTo(after, victim && blows == 0 ? action.to : Square::None);
    const int steps = enemies.stepsToKing(after);
    const int change = std::clamp(steps - enemies.stepsToKing(piece), -1, 1);
    const bool moves = action.type == Action::Type::Move;
    const auto rune = moves ? view.board.runeAt(action.to) : std::nullopt;
    const int type = int(action.type);
    const int kind = int(after.kind);
    return {victim ? strikes(roleOf(piece), roleOf(*victim), blows)
                   : endsAt(kind, orientation.of(after.square, piece.seat)),
            risks(type, kind, enemies.dangerTo(piece), danger),
            threatens(kind, enemies.targetOf(after), danger, int(moves)),
            rune ? collects(int(*rune), kind) : heads(type, kind, steps - 1, change + 1)};
}

} // namespace

const int InputFeatures::traitCount = collects.end();

void InputFeatures::describe(const View &view, std::span<const Action> actions,
                             std::span<zero::ActionTraits> traits)
{
    const Enemies enemies(view.board);
    const Orientation orientation(view);
    for (std::size_t index = 0; index < actions.size(); ++index)
        std::ranges::copy(traitsOf(actions[index], view, enemies, orientation),
                          traits[index].begin());
}

} // namespace tf::evopawness
