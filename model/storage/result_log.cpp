#include "model/storage/result_log.h"

#include "model/core/json.h"
#include "model/storage/files.h"

#include <QDateTime>

namespace tf {
QList<LoggedResult> readResults(const QString &path)
{
    QList<LoggedResult> results;
    const auto bytes = readFile(path);
    for (const QByteArray &line : bytes ? bytes->split('\n') : QByteArrayList()) {
        const auto object = parseJsonObject(line);
        JsonFields fields(object ? *object : QJsonObject());
        const LoggedResult result{
            {fields.text("game"), fields.text("preset"), fields.text("opponent")},
            fields.text("seed", QString()),
            int(fields.integer("utility", -1, 1)),
            int(fields.integer("turns", 0, std::numeric_limits<int>::max())),
            fields.flag("assisted", false)};
        if (fields.status())
            results << result;
    }
    return results;
}

Status appendResult(const QString &path, const LoggedResult &result)
{
    const QJsonObject line{{"game", result.contest.game},
                           {"preset", result.contest.preset},
                           {"opponent", result.contest.opponent},
                           {"seed", result.seed},
                           {"utility", result.utility},
                           {"turns", result.turns},
                           {"assisted", result.isAssisted},
                           {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    return appendLine(path, jsonText(line));
}

} // namespace tf
