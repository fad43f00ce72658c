#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/puzzles/puzzle_book.h"

namespace tf {

class Advisor;
class Table;
class Launcher;

/// Follows the attempt at a puzzle: gives its hints, and rates it.
class PuzzleRun : public QObject
{
    Q_OBJECT

public:
    PuzzleRun(const Catalog &catalog, Profile &profile, Table &table, Launcher &launcher,
              Advisor &advisor);

    PuzzleBook book;

    void start(const Puzzle &puzzle);
    void startToday() { start(book.ofTheDay(QDate::currentDate())); }
    /// It keeps to the themes that are being practised, if any are.
    void startNext(const Game &game);
    void practise(const Game &game, const QStringList &themes);
    /// First a nudge, and then the action.
    void requestHint();
    /// Goes back to before a failed attempt went wrong.
    void retry();

    /// Null unless the open game is one.
    const Puzzle *puzzle() const;
    bool isTodays() { return puzzle() && puzzle()->id == book.ofTheDay(QDate::currentDate()).id; }
    const Verdict &verdict() const;
    int rating() const { return m_rating; }
    int ratingChange() const { return m_rating - m_ratingBefore; }

signals:
    void changed();

private:
    void open();
    void forgetHint();
    void followSeek();
    void followProfile();
    void takeVerdict();
    void record(PuzzleTry::Result result);
    std::optional<QString> actionOfSolution() const;

    Table &m_table;
    Launcher &m_launcher;
    Advisor &m_advisor;
    QStringList m_themes;
    bool m_hasNudged = false; ///< In this position.
    std::optional<PuzzleTry::Result> m_recorded;
    int m_rating = 0;
    int m_ratingBefore = 0;
    AiThread m_hinter;
};

} // namespace tf
