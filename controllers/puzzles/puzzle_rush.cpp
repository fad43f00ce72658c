#include "controllers/puzzles/puzzle_rush.h"

using namespace std::chrono_literals;

namespace tf {

namespace {

QString rushPrefix(PuzzleRush::Kind kind, const Game &game)
{
    return (kind == PuzzleRush::Kind::Streak ? "streak/" : "storm/") + game.id + u'/';
}

} // namespace

QString PuzzleRush::nameOf(Kind kind)
{
    return kind == Kind::Streak ? tr("Streak") : tr("Storm");
}

int PuzzleRush::bestScore(const Profile &profile, Kind kind, const Game &game)
{
    int best = 0;
    for (const QString &seedAndScore : profile.milestones(rushPrefix(kind, game)).keys())
        best = std::max(best, seedAndScore.section(u'/', 1).toInt());
    return best;
}

PuzzleRush::PuzzleRush(Kind kind, const Game &game, Seed seed, PuzzleBook &book, TimeSource &time)
    : m_kind(kind), m_game(game), m_seed(seed), m_book(book), m_time(time), m_random(seed),
      m_timeUp(time, [this] { end(); }), m_pause(time, [this] { emit nextPuzzleDue(); })
{}

PuzzleRush::~PuzzleRush()
{
    blockSignals(true);
    if (m_score > 0)
        end();
}

void PuzzleRush::noteBegun()
{
    m_isSettled = false;
    if (m_kind != Kind::Storm || m_deadline)
        return;
    m_deadline = m_time.now() + stormTime;
    m_timeUp.start(stormTime);
}

Puzzle PuzzleRush::takePuzzle()
{
    constexpr int firstRating = 550;
    // One that is made on demand is many actions long, so a run has far fewer of them.
    const QList<Difficulty> difficulties = m_game.puzzler->difficulties();
    const int rating = firstRating + m_score * (difficulties.isEmpty() ? 40 : 110);
    if (!difficulties.isEmpty())
        return *composePuzzle(m_game,
                              nearestDifficulty(difficulties, rating).puzzleId(m_random.next()));

    // There is no time to read how other rules differ.
    QList<const Puzzle *> pool;
    for (const Puzzle &puzzle : m_book.puzzles()) {
        if (puzzle.game == &m_game && puzzle.rules == m_game.schema.defaults())
            pool << &puzzle;
    }
    m_random.shuffle(pool);
    constexpr int nearEnough = 100;
    const Puzzle *chosen = std::ranges::min(pool, {}, [&](const Puzzle *puzzle) {
        return std::pair(m_taken.contains(puzzle->id),
                         std::max(nearEnough, std::abs(puzzle->rating - rating)));
    });
    m_taken << chosen->id;
    return *chosen;
}

void PuzzleRush::settle(bool isSolved)
{
    if (m_isOver || std::exchange(m_isSettled, true))
        return;
    ++(isSolved ? m_score : m_mistakes);
    if (!isSolved && m_deadline) {
        *m_deadline -= stormPenalty;
        m_timeUp.start(timeLeft());
    }
    if (m_deadline ? timeLeft() == 0ms : !isSolved)
        return end();
    m_pause.start(isSolved ? 500ms : 1500ms); // Time to see what came of it.
    emit changed();
}

bool PuzzleRush::maySkip() const
{
    return m_kind == Kind::Streak && !m_hasSkipped && !m_isSettled;
}

void PuzzleRush::skip()
{
    if (!maySkip())
        return;
    m_hasSkipped = true;
    emit nextPuzzleDue();
}

int PuzzleRush::best() const
{
    return m_bestBefore ? *m_bestBefore : bestScore(m_book.profile(), m_kind, m_game);
}

std::chrono::milliseconds PuzzleRush::timeLeft() const
{
    if (m_isOver)
        return 0ms;
    return m_deadline ? std::max(0ms, *m_deadline - m_time.now()) : stormTime;
}

void PuzzleRush::end()
{
    if (std::exchange(m_isOver, true))
        return;
    m_timeUp.stop();
    m_pause.stop();
    m_bestBefore = best();
    m_book.profile().addMilestone(rushPrefix(m_kind, m_game)
                                  + QString("%1/%2").arg(m_seed).arg(m_score));
    emit changed();
}

} // namespace tf
