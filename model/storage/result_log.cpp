#include "model/storage/result_log.h"

#include "model/base/json.h"

#include <limits>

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

} // namespace tf
