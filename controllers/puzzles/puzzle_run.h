#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/puzzles/puzzle_rush.h"

namespace tf {

class Advisor;
class Table;
class Launcher;

/// Follows the attempt at a puzzle: gives its hints, rates it, and knows what comes next.
class PuzzleRun : public QObject
{
    Q_OBJECT

public:
    PuzzleRun(const Catalog &catalog, Profile &profile, Table &table, Launcher &launcher,
              Advisor &advisor, std::function<Seed()> newSeed);

    PuzzleBook book;

    void start(const Puzzle &puzzle);
    void startToday() { start(book.ofTheDay(book.today())); }
    /// It keeps to the themes that are being practised, if any are.
    void startNext(const Game &game);
    void practise(const Game &game, const QStringList &themes);
    void startNew(const Game &game, const Difficulty &difficulty);
    void startRush(PuzzleRush::Kind kind, const Game &game);
    /// The first that is due, after the open one.
    void startBlunder();
    /// Another of the same sort as the open puzzle, if there is any.
    void startAnother();
    bool hasAnother() const;
    /// For Streak and Storm, in place of the table's.
    void setTime(TimeSource &time) { m_time = &time; }

    /// Ends with blundersRead().
    void readBlunders();
    /// When each that is not yet learnt is due, the soonest first.
    QList<std::pair<QDate, Puzzle>> blunders() const;
    QList<Puzzle> dueBlunders() const;

    /// First a nudge, and then the action.
    void requestHint();
    /// Goes back to before a failed attempt went wrong.
    void retry();

    /// Null unless the open game is one.
    const Puzzle *puzzle() const;
    /// Null unless the open puzzle is part of one.
    const PuzzleRush *rush() const { return m_rush.get(); }
    /// Whether it was the puzzle of the day when it was opened.
    bool isTodays() const { return m_day.isValid(); }
    /// The name of the theme that is being practised, if one is.
    QString themeName() const;
    const Verdict &verdict() const;
    int rating() const { return m_rating; }
    int ratingChange() const { return m_rating - m_ratingBefore; }

signals:
    void changed();
    void blundersRead();

private:
    void open();
    void continueRush(std::unique_ptr<PuzzleRush> rush);
    void showVerdict();
    void forgetHint();
    void followSeek();
    void followProfile();
    void takeVerdict();
    void record(PuzzleTry::Result result);
    std::optional<QString> actionOfSolution() const;

    Table &m_table;
    Launcher &m_launcher;
    Advisor &m_advisor;
    std::function<Seed()> m_newSeed;
    TimeSource *m_time;
    QStringList m_themes;
    QList<Puzzle> m_blunders;
    std::unique_ptr<PuzzleRush> m_rush;
    std::unique_ptr<PuzzleRush> m_nextRush; ///< While one of its puzzles is being opened.
    QDate m_day;
    bool m_hasNudged = false; ///< In this position.
    std::optional<PuzzleTry::Result> m_recorded;
    int m_rating = 0;
    int m_ratingBefore = 0;
    AiThread m_hinter;
};

} // namespace tf
