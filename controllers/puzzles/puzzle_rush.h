#pragma once

#include "controllers/puzzles/puzzle_book.h"
#include "controllers/table/time_source.h"

#include <QSet>

namespace tf {

/// Puzzles one after another, each harder than the last, for a score that the profile keeps.
class PuzzleRush : public QObject
{
    Q_OBJECT

public:
    enum class Kind {
        Streak, ///< Until the first mistake.
        Storm   ///< Against the clock, from which each mistake takes a little.
    };

    static constexpr std::chrono::minutes stormTime{3};
    static constexpr std::chrono::seconds stormPenalty{10};

    static bool suits(const Game &game) { return game.puzzler && !game.hasLongTurns; }
    static QString nameOf(Kind kind);
    static int bestScore(const Profile &profile, Kind kind, const Game &game);

    PuzzleRush(Kind kind, const Game &game, Seed seed, PuzzleBook &book, TimeSource &time);
    /// One that is left early counts too, if anything was solved.
    ~PuzzleRush() override;

    /// The first of them starts a Storm's clock.
    void noteBegun();
    Puzzle takePuzzle();
    /// Only the first word on each puzzle counts.
    void settle(bool isSolved);
    /// A Streak allows one.
    bool maySkip() const;
    void skip();

    Kind kind() const { return m_kind; }
    const Game &game() const { return m_game; }
    int score() const { return m_score; }
    int mistakes() const { return m_mistakes; }
    /// As it was before this one.
    int best() const;
    bool isOver() const { return m_isOver; }
    std::chrono::milliseconds timeLeft() const;

signals:
    void changed();
    void nextPuzzleDue();

private:
    void end();

    Kind m_kind;
    const Game &m_game;
    Seed m_seed;
    PuzzleBook &m_book;
    TimeSource &m_time;
    Random m_random;
    QSet<QString> m_taken;
    int m_score = 0;
    int m_mistakes = 0;
    bool m_isSettled = false;
    bool m_hasSkipped = false;
    bool m_isOver = false;
    std::optional<int> m_bestBefore; ///< Once the profile has this one's score too.
    std::optional<TimeSource::Moment> m_deadline;
    Alarm m_timeUp;
    Alarm m_pause;
};

} // namespace tf
