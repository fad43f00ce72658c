#include "controllers/puzzles/puzzle_book.h"

#include "model/statistics/score_estimate.h"
#include "model/storage/folders.h"
#include "model/storage/puzzle_file.h"

#include <QSet>

#include <cmath>
#include <numeric>

namespace tf {

namespace {

QString triesPath()
{
    return dataFolder({}).filePath("puzzles.jsonl");
}

} // namespace

const QList<Puzzle> &PuzzleBook::puzzles()
{
    if (m_puzzles.isEmpty()) {
        for (const Game &game : m_catalog.games)
            m_puzzles << shippedPuzzles(game);
    }
    return m_puzzles;
}

const Puzzle &PuzzleBook::ofTheDay(QDate date)
{
    std::vector<int> order(puzzles().size());
    std::iota(order.begin(), order.end(), 0);
    Random(0).shuffle(order);
    return puzzles()[order[date.toJulianDay() % order.size()]];
}

const Puzzle &PuzzleBook::next(const Game &game)
{
    const int rating = ratingAt(game);
    const auto tried = results();
    const Puzzle &chosen = *std::ranges::min_element(puzzles(), {}, [&](const Puzzle &puzzle) {
        const bool isSolved =
            tried.value(puzzle.id, PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed;
        return std::tuple(puzzle.game != &game, m_offers.value(puzzle.id),
                          tried.contains(puzzle.id), isSolved, std::abs(puzzle.rating - rating));
    });
    ++m_offers[chosen.id];
    return chosen;
}

int PuzzleBook::ratingAt(const Game &game) const
{
    double rating = 800;
    QSet<QString> tried;
    for (const PuzzleTry &attempt : readPuzzleTries(triesPath())) {
        if (attempt.game != game.id || tried.contains(attempt.id))
            continue;
        // The first few tries move it far, to find the right level soon.
        const double weight = std::max(40.0, 600.0 / double(3 + tried.size()));
        const double expected = scoreOf(rating - attempt.rating);
        rating += weight * ((attempt.result == PuzzleTry::Result::Solved ? 1 : 0) - expected);
        tried << attempt.id;
    }
    return int(std::lround(rating));
}

QHash<QString, PuzzleTry::Result> PuzzleBook::results() const
{
    QHash<QString, PuzzleTry::Result> best;
    for (const PuzzleTry &attempt : readPuzzleTries(triesPath())) {
        if (!best.contains(attempt.id))
            best.insert(attempt.id, attempt.result);
        else if (best[attempt.id] == PuzzleTry::Result::Failed
                 && attempt.result != PuzzleTry::Result::Failed)
            best[attempt.id] = PuzzleTry::Result::SolvedWithHelp;
    }
    return best;
}

Status PuzzleBook::record(const Puzzle &puzzle, PuzzleTry::Result result) const
{
    if (Status made = makeFolder(dataFolder({})); !made)
        return made;
    return appendPuzzleTry(triesPath(), {puzzle.game->id, puzzle.id, puzzle.rating, result});
}

} // namespace tf
