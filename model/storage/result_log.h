#pragma once

#include <QDateTime>

#include <optional>

namespace tf {

/// What results are counted by.
struct Contest
{
    QString game;
    QString preset;
    QString opponent;
};

/// How one game went for the user.
struct LoggedResult
{
    Contest contest;
    QString seed;
    int utility = 0;
    int turns = 0;
    bool isAssisted = false;
    QDateTime time = QDateTime::currentDateTimeUtc();
};

/// One line of the `records.jsonl` that came before the profile, unless it makes no sense.
std::optional<LoggedResult> parseResult(const QByteArray &line);

} // namespace tf
