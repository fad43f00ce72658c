#pragma once

#include "model/base/expected.h"

#include <QDateTime>
#include <QList>
#include <optional>
#include <tuple>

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

/// One line of a `records.jsonl`, unless it makes no sense.
std::optional<LoggedResult> parseResult(const QByteArray &line);
Status appendResult(const QString &path, const LoggedResult &result);

} // namespace tf
