#include "model/core/puzzle.h"

#include "model/base/text.h"
#include "model/core/start.h"

#include <QRegularExpression>

#include <cmath>

namespace tf {

namespace {

Status playSolution(const Puzzle &puzzle, Position &position)
{
    const Puzzler &puzzler = puzzle.puzzler();
    Verdict verdict;
    for (int played = 0; played < puzzle.solution.size(); ++played) {
        const QString &action = puzzle.solution[played];
        const int mover = position.player();
        if (position.outcome())
            return Error{Tr::tr("the game is over")}.at(action);
        if (mover != puzzle.seat()
            && action != puzzler.reply(puzzle, *position.view(Viewer::atSeat(mover)), played))
            return Error{Tr::tr("the rival plays otherwise")}.at(action);
        if (const auto legal = position.play(action.toLower()); !legal)
            return legal.error().at(action);
        if (mover == puzzle.seat() || position.outcome())
            verdict = puzzler.judge(puzzle, *position.view(Viewer::atSeat(puzzle.seat())),
                                    played + 1, position.outcome());
        if (verdict.state == Verdict::State::Failed)
            return Error{verdict.why}.at(action);
    }
    return verdict.state == Verdict::State::Solved
               ? Status()
               : Error{Tr::tr("the solution stops short of the goal")};
}

} // namespace

bool Puzzle::showsAny(const QStringList &wanted) const
{
    return std::ranges::any_of(wanted, [this](const QString &theme) { return shows(theme); });
}

const Puzzler &Puzzle::puzzler() const
{
    return blunder.isEmpty() ? *game->puzzler : blunderPuzzler();
}

Status Puzzle::prove() const
{
    const auto beginning = Start::read(*game, rules, start);
    if (!beginning)
        return beginning.error().at(id);
    const auto position = beginning->deal(seed);
    Status status = puzzler().prove(*this, *position->view(Viewer::atSeat(seat())));
    if (status)
        status = playSolution(*this, *position);
    return status ? status : status.error().at(id);
}

QStringList themesTaughtBy(const Game &game, const QString &idea)
{
    QStringList themes;
    for (const Idea &each : game.coach->ideas()) {
        if (each.themes().contains(idea))
            themes << each.id;
    }
    return themes;
}

QString Difficulty::puzzleId(Seed seed) const
{
    return id + u'-' + QString::number((seed + mostPuzzles - 1) % mostPuzzles + 1);
}

Difficulty nearestDifficulty(const QList<Difficulty> &difficulties, int rating)
{
    return std::ranges::min(difficulties, {}, [rating](const Difficulty &each) {
        return std::abs(each.rating - rating);
    });
}

Expected<Puzzle> composePuzzle(const Game &game, const QString &id)
{
    static const QRegularExpression form(R"(\A([a-z]+)[\s\p{Pd}]*([0-9]{1,6})\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QList<Difficulty> all = game.puzzler->difficulties();
    const auto parts = form.match(id.trimmed().toLower());
    const auto difficulty = std::ranges::find(all, parts.captured(1), &Difficulty::id);
    const int number = parts.captured(2).toInt();
    if (difficulty == all.end() || number == 0)
        return Error{Tr::tr("no puzzle has the id %1").arg(quoted(id))};
    Puzzle puzzle = game.puzzler->compose(game, int(difficulty - all.begin()), number);
    puzzle.id = difficulty->puzzleId(number);
    puzzle.themes = themesTaughtBy(game, puzzle.idea);
    return puzzle;
}

Expected<Puzzle> findPuzzle(const Game &game, const QList<Puzzle> &puzzles, const QString &id)
{
    const auto found = std::ranges::find(puzzles, id.trimmed().toLower(), &Puzzle::id);
    return found == puzzles.end() ? composePuzzle(game, id) : *found;
}

Expected<Puzzle> findPuzzle(const Catalog &catalog, const QList<Puzzle> &puzzles, const QString &id)
{
    Expected<Puzzle> found = Error{Tr::tr("there are no puzzles")};
    for (const Game &game : catalog.games) {
        if (!found && game.puzzler)
            found = findPuzzle(game, puzzles, id);
    }
    return found;
}

int ratingOfDifficulty(double difficulty)
{
    constexpr int easiest = 500;
    constexpr int hardest = 2400;
    return 10 * int(std::lround(std::lerp(easiest, hardest, difficulty) / 10));
}

} // namespace tf
