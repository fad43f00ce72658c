#pragma once

#include <QDateTime>
#include <QList>

namespace tf {

/// How a try at a puzzle went.
struct PuzzleTry
{
    enum class Result { Solved, Failed, SolvedWithHelp }; ///< The profile stores these numbers.

    QString game;
    QString id;
    int rating = 0; ///< The puzzle's, at the time; 0 if it is not rated.
    Result result = Result::Failed;
    QDateTime time = QDateTime::currentDateTimeUtc();
};

/// An Elo rating, from the first try at each of one game's puzzles.
struct PuzzleRating
{
    int rating = 0;
    int puzzles = 0;
};

PuzzleRating puzzleRating(const QList<PuzzleTry> &tries, const QString &game);

} // namespace tf
