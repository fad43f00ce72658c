#include "controllers/puzzles/puzzle_book.h"

#include "model/storage/puzzle_file.h"

#include <numeric>

namespace tf {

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

const Puzzle &PuzzleBook::next(const Game &game, const QStringList &themes)
{
    const int rating = ratingAt(game);
    const auto tried = results();
    const Puzzle &chosen = *std::ranges::min_element(puzzles(), {}, [&](const Puzzle &puzzle) {
        const bool isSolved =
            tried.value(puzzle.id, PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed;
        return std::tuple(puzzle.game != &game, !themes.contains(puzzle.idea),
                          m_offers.value(puzzle.id), tried.contains(puzzle.id), isSolved,
                          std::abs(puzzle.rating - rating));
    });
    ++m_offers[chosen.id];
    return chosen;
}

int PuzzleBook::ratingAt(const Game &game) const
{
    return puzzleRating(m_profile.puzzleTries(), game.id).rating;
}

QHash<QString, PuzzleTry::Result> PuzzleBook::results() const
{
    QHash<QString, PuzzleTry::Result> best;
    for (const PuzzleTry &attempt : m_profile.puzzleTries()) {
        if (!best.contains(attempt.id))
            best.insert(attempt.id, attempt.result);
        else if (best[attempt.id] == PuzzleTry::Result::Failed
                 && attempt.result != PuzzleTry::Result::Failed)
            best[attempt.id] = PuzzleTry::Result::SolvedWithHelp;
    }
    return best;
}

void PuzzleBook::record(const Puzzle &puzzle, PuzzleTry::Result result)
{
    m_profile.addPuzzleTry({puzzle.game->id, puzzle.id, puzzle.rating, result});
}

} // namespace tf
