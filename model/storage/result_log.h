#pragma once

#include "model/core/expected.h"

#include <QList>
#include <tuple>

namespace tf {

/// What results are counted by.
struct Contest
{
    QString game;
    QString preset;
    QString opponent;

    bool operator<(const Contest &other) const
    {
        return std::tie(game, preset, opponent)
               < std::tie(other.game, other.preset, other.opponent);
    }
};

/// How one game went for the user.
struct LoggedResult
{
    Contest contest;
    QString seed;
    int utility = 0;
    int turns = 0;
    bool isAssisted = false;
};

/// From a `records.jsonl`. A line that makes no sense is passed over.
QList<LoggedResult> readResults(const QString &path);
Status appendResult(const QString &path, const LoggedResult &result);

} // namespace tf
