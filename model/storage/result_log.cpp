#include "model/storage/result_log.h"

#include "model/base/json.h"
#include "model/storage/files.h"

namespace tf {

std::optional<LoggedResult> parseResult(const QByteArray &line)
{
    const auto object = parseJsonObject(line);
    if (!object)
        return std::nullopt;
    JsonFields fields(*object);
    const LoggedResult result{{fields.text("game"), fields.text("preset"), fields.text("opponent")},
                              fields.text("seed", QString()),
                              fields.number("utility", -1, 1),
                              fields.number("turns", 0, std::numeric_limits<int>::max()),
                              fields.flag("assisted", false),
                              QDateTime::fromString(object->value("time").toString(), Qt::ISODate)};
    return fields.status() ? std::optional(result) : std::nullopt;
}

Status appendResult(const QString &path, const LoggedResult &result)
{
    const QJsonObject line{
        {"game", result.contest.game},         {"preset", result.contest.preset},
        {"opponent", result.contest.opponent}, {"seed", result.seed},
        {"utility", result.utility},           {"turns", result.turns},
        {"assisted", result.isAssisted},       {"time", result.time.toString(Qt::ISODate)}};
    return appendLine(path, jsonText(line));
}

} // namespace tf
