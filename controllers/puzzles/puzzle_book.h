#pragma once

#include "controllers/profile/profile.h"
#include "model/core/puzzle.h"

#include <QDate>
#include <QHash>

namespace tf {

/// How the user has done at the puzzles of one theme.
struct ThemeRecord
{
    Idea idea;
    int puzzles = 0;
    int solved = 0;
};

/// The shipped puzzles, and how the user has done at them.
class PuzzleBook
{
public:
    PuzzleBook(const Catalog &catalog, Profile &profile) : m_catalog(catalog), m_profile(profile) {}

    /// A test has a calendar of its own.
    std::function<QDateTime()> now = [] { return QDateTime::currentDateTime(); };
    QDate today() const { return now().date(); }
    const Catalog &catalog() const { return m_catalog; }

    /// Those of every game. They are read when they are first needed.
    const QList<Puzzle> &puzzles();
    /// One of them, or one that is made on demand.
    Expected<Puzzle> find(const QString &id);
    /// The same for everyone, and none twice until all have had their day.
    const Puzzle &ofTheDay(QDate date);
    /// The untried one nearest the user's rating, passing over any that has been offered already.
    /// It has one of the themes, if any of the game's has.
    const Puzzle &next(const Game &game, const QStringList &themes = {});

    /// An Elo rating, from the first try at each puzzle.
    int ratingAt(const Game &game) const;
    /// The best so far of each puzzle that has been tried, by id.
    QHash<QString, PuzzleTry::Result> results() const;
    void record(const Puzzle &puzzle, PuzzleTry::Result result);
    /// Those of the coach's ideas that have puzzles, the commonest first.
    QList<ThemeRecord> themes(const Game &game);

    bool hasSolvedDaily(QDate date) const;
    void noteDailySolved(QDate date);
    /// The days in a row up to today, or up to yesterday while today's is still to be solved.
    int dailyStreak() const;
    int longestDailyStreak() const;

    /// Its changed() says when the above are worth asking again.
    Profile &profile() const { return m_profile; }

private:
    const Catalog &m_catalog;
    Profile &m_profile;
    QList<Puzzle> m_puzzles;
    std::vector<int> m_dailyOrder;
    QHash<QString, int> m_offers; ///< How often, by id.
};

} // namespace tf
