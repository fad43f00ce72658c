#include "model/games/evopawness/puzzles/ideas.h"

#include "model/games/evopawness/rules/action_applier.h"

namespace tf::evopawness {

namespace {

bool isBlowAtKing(Action action, const Board &board)
{
    return action.type == Action::Type::Attack
           && action.to == board.king(1 - board.toMove()).square;
}

QString ideaOfBlow(const Board &board, const std::vector<Action> &line)
{
    const bool endsAtKing = isBlowAtKing(line.back(), board);
    bool prepares = false;
    bool varies = false;
    for (std::size_t own = 2; own < line.size(); own += 2) {
        prepares |= line[own].type != Action::Type::Attack;
        varies |= line[own] != line.front();
    }
    if (!endsAtKing)
        return varies || line.size() == 1 ? "lastPiece" : "";
    if (!isBlowAtKing(line.front(), board))
        return "defender";
    if (prepares)
        return "strikeFirst";
    return varies ? "order" : line.size() == 1 ? "lastBlow" : "";
}

} // namespace

QString ideaOf(const Board &board, const Rules &rules, const std::vector<Action> &line)
{
    const Action first = line.front();
    switch (first.type) {
    case Action::Type::Pass:
        return {};
    case Action::Type::Attack:
        return ideaOfBlow(board, line);
    case Action::Type::Activate:
        return "wake";
    case Action::Type::Evolve:
        return "evolve";
    case Action::Type::Move:
        break;
    }
    if (board.runeAt(first.to))
        return "rune";
    const Board next = boardAfter(board, rules, first);
    const Piece &moved = *next.pieceAt(first.to);
    const auto isReached = [&](const Piece &enemy) {
        return enemy.isAlive() && reachOf(moved).contains(enemy.square);
    };
    const auto targets = std::ranges::count_if(next.army(next.toMove()), isReached);
    return targets == 0 ? "quiet" : targets == 1 ? "outpost" : "fork";
}

QString plotOf(Board board, const Rules &rules, const std::vector<Action> &line)
{
    const auto kindOn = [&](Square square) {
        return square != Square::None && board.pieceAt(square) ? int(board.pieceAt(square)->kind)
                                                               : -1;
    };
    QString plot;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Action action = line[ply];
        // In the shortest lines, the defence is half of the story.
        if (ply % 2 == 0 || line.size() == 3)
            plot += QString("%1 %2 %3 %4;")
                        .arg(int(action.type))
                        .arg(kindOn(action.from))
                        .arg(kindOn(action.to))
                        .arg(int(action.into));
        board = boardAfter(board, rules, action);
    }
    return plot;
}

} // namespace tf::evopawness
