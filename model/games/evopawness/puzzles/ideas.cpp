#include "model/games/evopawness/puzzles/ideas.h"

#include "model/games/evopawness/coach/playout.h"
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

/// The enemies that a piece newly reaches by moving or evolving.
std::vector<Piece> newTargets(const Playout::Step &step)
{
    std::vector<Piece> targets;
    if (step.action.type != Action::Type::Move && !step.evolves())
        return targets;
    const SquareSet reach = reachOf(step.after.pieces[step.actor]).without(reachOf(step.piece()));
    for (const Piece &enemy : step.after.army(1 - step.seat())) {
        if (enemy.isAlive() && reach.contains(enemy.square))
            targets.push_back(enemy);
    }
    return targets;
}

/// Sleeping soldiers are everywhere, so they count only where each piece is one of the last.
bool isFork(const Playout::Step &step)
{
    const bool areFew =
        std::ranges::count_if(step.after.army(1 - step.seat()), &Piece::isAlive) < 4;
    return std::ranges::count_if(newTargets(step),
                                 [&](const Piece &target) { return areFew || target.isActive; })
           >= 2;
}

bool takesAimAtKing(const Playout::Step &step)
{
    return step.action.type == Action::Type::Move
           && std::ranges::count(newTargets(step), Kind::King, &Piece::kind) > 0;
}

bool wakes(const Playout::Step &step)
{
    return step.action.type == Action::Type::Activate;
}

bool isQuiet(const Playout::Step &step)
{
    return step.action.type == Action::Type::Move && !step.takesRune() && newTargets(step).empty();
}

/// The ideas that one seat's actions show, whatever they are for.
QStringList meansOf(const Playout &play)
{
    const std::array<std::pair<const char *, Playout::Test>, 4> tests{
        {{"wake", wakes},
         {"rune", &Playout::Step::takesRune},
         {"fork", isFork},
         {"evolve", &Playout::Step::evolves}}};
    QStringList themes;
    for (const auto &[theme, test] : tests) {
        if (test(play.first()))
            themes << theme;
    }
    if (themes.isEmpty() && isQuiet(play.first()))
        themes << "quiet";
    return themes;
}

QStringList themesOfWin(const Problem &problem, const Playout &play,
                        const std::vector<Action> &line)
{
    const int seat = play.first().seat();
    QStringList themes = meansOf(play);
    if (play.first().isBlow())
        themes << ideaOfBlow(problem.board, line);
    else if (takesAimAtKing(play.first()))
        themes << "outpost";
    else if (themes.isEmpty() && !play.last().hitsKing())
        themes << "lastPiece";
    if (themes.value(0).isEmpty())
        return {};

    if (!play.last().hitsKing())
        themes << "lastPiece";
    else if (play.find(seat, &Playout::Step::killsPiece))
        themes << "defender";
    if (play.find(seat, &Playout::Step::evolves))
        themes << "evolve";
    if (play.find(seat, &Playout::Step::takesRune))
        themes << "rune";
    if (Solver(problem.rules)
            .quickestWin(boardAfter(problem.board, problem.rules, Action()),
                         std::min(problem.in, 3)))
        themes << "race";
    return themes;
}

QStringList themesOfCapture(const Playout &play)
{
    const Playout::Step &first = play.first();
    if (play.steps().size() == 1)
        return {"freePiece"};
    if (first.isBlow()) {
        if (first.victim == play.last().victim)
            return {"fight"};
        return {first.kills() ? "defender" : "order"};
    }
    QStringList themes = meansOf(play);
    // One piece is attacked, and it has no safe square to go to.
    if (const auto targets = newTargets(first);
        targets.size() == 1
        && targets.front().square == first.after.pieces[play.last().victim].square)
        themes << "guarded";
    return themes;
}

QStringList themesOfDefence(const Problem &problem, const Playout &play, const Playout &threat)
{
    const Playout::Step &key = play.first();
    QStringList themes;
    if (threat.last().hitsKing())
        themes << "raid";
    else if (threat.steps().size() == 1)
        themes << "hanging";
    else
        themes << (isFork(threat.first()) ? "fork" : threat.first().isBlow() ? "fight" : "guarded");

    if (problem.goal == Goal::Defend && !threat.last().hitsKing())
        themes << "lastPiece";
    if (key.action.type == Action::Type::Move && key.actor == threat.last().victim)
        themes << "guarded";
    if (key.isBlow())
        themes << (key.hitsKing() ? "race" : key.kills() ? "freePiece" : "fight");
    return themes + meansOf(play);
}

} // namespace

QStringList themesOf(const Problem &problem, const std::vector<Action> &solution,
                     const std::vector<Action> &attack)
{
    if (solution.front().type == Action::Type::Pass)
        return {};
    const Playout play(solution, problem.board, problem.rules);
    QStringList themes;
    if (problem.isDefence())
        themes = themesOfDefence(problem, play,
                                 Playout(attack, problem.attackersBoard(), problem.rules));
    else if (problem.goal == Goal::Win)
        themes = themesOfWin(problem, play, solution);
    else if (play.last().killsPiece())
        themes = themesOfCapture(play);
    themes.removeDuplicates();
    return themes;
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
