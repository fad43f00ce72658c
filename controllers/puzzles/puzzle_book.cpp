#include "controllers/puzzles/puzzle_book.h"

#include "model/storage/puzzle_file.h"

#include <numeric>

namespace tf {

namespace {

constexpr QLatin1StringView dailyPrefix("daily/");

} // namespace

const QList<Puzzle> &PuzzleBook::puzzles()
{
    if (m_puzzles.isEmpty())
        m_puzzles = shippedPuzzles(m_catalog);
    return m_puzzles;
}

Expected<Puzzle> PuzzleBook::find(const QString &id)
{
    return findPuzzle(m_catalog, puzzles(), id);
}

const Puzzle &PuzzleBook::ofTheDay(QDate date)
{
    if (m_dailyOrder.empty()) {
        m_dailyOrder.resize(puzzles().size());
        std::iota(m_dailyOrder.begin(), m_dailyOrder.end(), 0);
        Random(0).shuffle(m_dailyOrder);
    }
    return puzzles()[m_dailyOrder[date.toJulianDay() % m_dailyOrder.size()]];
}

const Puzzle &PuzzleBook::next(const Game &game, const QStringList &themes)
{
    const int rating = ratingAt(game);
    const auto tried = results();
    const Puzzle &chosen = *std::ranges::min_element(puzzles(), {}, [&](const Puzzle &puzzle) {
        const bool isSolved =
            tried.value(puzzle.id, PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed;
        return std::tuple(puzzle.game != &game, !puzzle.showsAny(themes), m_offers.value(puzzle.id),
                          tried.contains(puzzle.id), isSolved, std::abs(puzzle.rating - rating));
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
    m_profile.addPuzzleTry({puzzle.game->id, puzzle.id, puzzle.rating, result, now().toUTC()});
}

QList<ThemeRecord> PuzzleBook::themes(const Game &game)
{
    const auto tried = results();
    QList<ThemeRecord> records;
    for (const Idea &idea : game.coach->ideas()) {
        ThemeRecord theme{idea};
        for (const Puzzle &puzzle : puzzles()) {
            if (puzzle.game != &game || !puzzle.shows(idea.id))
                continue;
            ++theme.puzzles;
            if (tried.value(puzzle.id, PuzzleTry::Result::Failed) != PuzzleTry::Result::Failed)
                ++theme.solved;
        }
        if (theme.puzzles > 0)
            records << theme;
    }
    std::ranges::stable_sort(records, std::greater(), &ThemeRecord::puzzles);
    return records;
}

bool PuzzleBook::hasSolvedDaily(QDate date) const
{
    return m_profile.hasMilestone(dailyPrefix + date.toString(Qt::ISODate));
}

void PuzzleBook::noteDailySolved(QDate date)
{
    m_profile.addMilestone(dailyPrefix + date.toString(Qt::ISODate));
}

int PuzzleBook::dailyStreak() const
{
    const QDate last = hasSolvedDaily(today()) ? today() : today().addDays(-1);
    int days = 0;
    while (hasSolvedDaily(last.addDays(-days)))
        ++days;
    return days;
}

int PuzzleBook::longestDailyStreak() const
{
    int longest = 0;
    int days = 0;
    QDate previous;
    for (const QString &name : m_profile.milestones(dailyPrefix).keys()) {
        const QDate date = QDate::fromString(name, Qt::ISODate);
        if (!date.isValid())
            continue;
        days = std::exchange(previous, date) == date.addDays(-1) ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace tf
