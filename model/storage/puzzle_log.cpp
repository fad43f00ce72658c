#include "model/storage/puzzle_log.h"

#include "model/base/json.h"

#include <array>

namespace tf {

std::optional<PuzzleTry> parsePuzzleTry(const QByteArray &line)
{
    constexpr std::array resultIds{"solved", "failed", "helped"};
    const auto object = parseJsonObject(line);
    if (!object)
        return std::nullopt;
    JsonFields fields(*object);
    const PuzzleTry attempt{fields.text("game"), fields.text("id"),
                            fields.number("rating", 0, 4000),
                            PuzzleTry::Result(fields.choice("result", resultIds)),
                            QDateTime::fromString(object->value("time").toString(), Qt::ISODate)};
    return fields.status() ? std::optional(attempt) : std::nullopt;
}

} // namespace tf
