#pragma once

#include "controllers/profile/profile.h"
#include "model/core/puzzle.h"

#include <QDate>
#include <QHash>

namespace tf {

/// The shipped puzzles, and how the user has done at them.
class PuzzleBook
{
public:
    PuzzleBook(const Catalog &catalog, Profile &profile) : m_catalog(catalog), m_profile(profile) {}

    /// Those of every game. They are read when they are first needed.
    const QList<Puzzle> &puzzles();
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
    /// Its changed() says when the above are worth asking again.
    const Profile &profile() const { return m_profile; }

private:
    const Catalog &m_catalog;
    Profile &m_profile;
    QList<Puzzle> m_puzzles;
    QHash<QString, int> m_offers; ///< How often, by id.
};

} // namespace tf
