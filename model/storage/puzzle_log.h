#pragma once

#include "model/base/expected.h"

#include <QList>

namespace tf {

/// One line of `puzzles.jsonl`: how a try at a puzzle went.
struct PuzzleTry
{
    enum class Result { Solved, Failed, SolvedWithHelp };

    QString game;
    QString id;
    int rating = 0; ///< The puzzle's, at the time.
    Result result = Result::Failed;
};

/// A line that makes no sense is passed over.
QList<PuzzleTry> readPuzzleTries(const QString &path);

Status appendPuzzleTry(const QString &path, const PuzzleTry &attempt);

} // namespace tf
