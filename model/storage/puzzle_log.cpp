#include "model/storage/puzzle_log.h"

#include "model/base/json.h"
#include "model/storage/files.h"

#include <QDateTime>

namespace tf {

namespace {

constexpr std::array resultIds{"solved", "failed", "helped"};

} // namespace

QList<PuzzleTry> readPuzzleTries(const QString &path)
{
    QList<PuzzleTry> tries;
    const auto bytes = readFile(path);
    for (const QByteArray &line : bytes ? bytes->split('\n') : QByteArrayList()) {
        const auto object = parseJsonObject(line);
        JsonFields fields(object ? *object : QJsonObject());
        const PuzzleTry attempt{fields.text("game"), fields.text("id"),
                                fields.number("rating", 0, 4000),
                                PuzzleTry::Result(fields.choice("result", resultIds))};
        if (fields.status())
            tries << attempt;
    }
    return tries;
}

Status appendPuzzleTry(const QString &path, const PuzzleTry &attempt)
{
    return appendLine(path, jsonText(QJsonObject{
                                {"game", attempt.game},
                                {"id", attempt.id},
                                {"rating", attempt.rating},
                                {"result", resultIds.at(std::size_t(attempt.result))},
                                {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}}));
}

} // namespace tf
