#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/puzzles/puzzle_book.h"

namespace tf {

class Advisor;
class Host;
class Launcher;

/// Follows the attempt at a puzzle: judges it off the GUI thread, gives its hints, and rates it.
class PuzzleRun : public QObject
{
    Q_OBJECT

public:
    PuzzleRun(const Catalog &catalog, Profile &profile, Host &host, Launcher &launcher,
              Advisor &advisor);

    PuzzleBook book;

    void start(const Puzzle &puzzle);
    void startToday() { start(book.ofTheDay(QDate::currentDate())); }
    void startNext(const Game &game) { start(book.next(game)); }
    /// First a nudge, and then the action.
    void requestHint();
    /// Goes back to before a failed attempt went wrong.
    void retry();

    /// Null unless the open game is one.
    const Puzzle *puzzle() const { return m_puzzle ? &*m_puzzle : nullptr; }
    bool isTodays() { return m_puzzle && m_puzzle->id == book.ofTheDay(QDate::currentDate()).id; }
    const Verdict &verdict() const { return m_verdict; }
    int rating() const { return m_rating; }
    int ratingChange() const { return m_rating - m_ratingBefore; }

signals:
    void changed();

private:
    void forget();
    void followAction();
    void followSeek();
    void followProfile();
    void take(const Verdict &verdict, int judgedAt, int lastDecision);
    void record(PuzzleTry::Result result);
    std::optional<QString> actionOfSolution() const;

    Host &m_host;
    Launcher &m_launcher;
    Advisor &m_advisor;
    std::optional<Puzzle> m_puzzle;
    Verdict m_verdict;
    int m_judgedAt = 0; ///< These two are cursors.
    int m_retryAt = 0;
    bool m_hasNudged = false; ///< In this position.
    std::optional<PuzzleTry::Result> m_recorded;
    int m_rating = 0;
    int m_ratingBefore = 0;
    AiThread m_judge;
    AiThread m_hinter;
};

} // namespace tf
