#include "controllers/library/result_index.h"

#include "model/storage/folders.h"

#include "model/core/seat.h"
#include "model/statistics/score_estimate.h"
#include "model/storage/result_log.h"

#include <QFile>

#include <cmath>

namespace tf {

namespace {

const QStringList &indexSchema()
{
    static const QStringList schema{
        QString("CREATE TABLE IF NOT EXISTS progress (offset INTEGER, ending BLOB)"),
        QString("CREATE TABLE IF NOT EXISTS results (id INTEGER PRIMARY KEY, game TEXT, preset "
                "TEXT, opponent TEXT, seed TEXT, utility INTEGER, turns INTEGER, assisted INTEGER, "
                "time INTEGER)"),
        QString("CREATE INDEX IF NOT EXISTS contests ON results (game, preset, opponent, assisted, "
                "utility, turns)"),
        QString("CREATE INDEX IF NOT EXISTS seeds ON results (seed)"),
        QString("CREATE TABLE IF NOT EXISTS ratings (game TEXT, result INTEGER, time INTEGER, "
                "rating REAL, deviation REAL, volatility REAL, games INTEGER, streak INTEGER, "
                "longest INTEGER, beaten INTEGER, PRIMARY KEY (game, result)) WITHOUT ROWID"),
        QString("CREATE TABLE IF NOT EXISTS rated (game TEXT PRIMARY KEY, result INTEGER)")};
    return schema;
}

/// The bytes before an offset, by which the file is known again.
QByteArray endingAt(QFile &log, qint64 offset)
{
    const qint64 length = std::min<qint64>(offset, 512);
    return log.seek(offset - length) ? log.read(length) : QByteArray();
}

/// How much of the file the index holds; nothing if that part has changed.
std::optional<qint64> indexedLength(Database &index, QFile &log)
{
    const QVariantList progress = index.row("SELECT offset, ending FROM progress");
    const qint64 offset = progress.value(0).toLongLong();
    return endingAt(log, offset) == progress.value(1).toByteArray() ? std::optional(offset)
                                                                    : std::nullopt;
}

void catchUp(Database &index, QFile &log)
{
    if (indexedLength(index, log) == log.size())
        return;
    index.begin();
    const auto known = indexedLength(index, log); // Another copy may have done it meanwhile.
    for (const char *table : known ? QList<const char *>() : QList{"results", "ratings", "rated"})
        index.run(QString("DELETE FROM %1").arg(table));

    QSqlQuery insert = index.prepare("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (log.seek(known.value_or(0)); !log.atEnd();) {
        if (const auto result = parseResult(log.readLine())) {
            const auto &[contest, seed, utility, turns, isAssisted, time] = *result;
            index.run(insert, {contest.game, contest.preset, contest.opponent, seed, utility, turns,
                               int(isAssisted), time.isValid() ? time.toSecsSinceEpoch() : 0});
        }
    }
    const qint64 length = log.pos();
    index.run("DELETE FROM progress");
    index.run("INSERT INTO progress VALUES (?, ?)", {length, endingAt(log, length)});
    index.commit();
}

Career latestCareer(Database &index, const Game &game)
{
    const QVariantList row =
        index.row("SELECT time, rating, deviation, volatility, games, streak, longest, beaten FROM "
                  "ratings WHERE game = ? ORDER BY result DESC LIMIT 1",
                  {game.id});
    if (row.isEmpty())
        return {.glicko = {.rating = double(game.levelRatings[indexOf(Level::Casual)])}};
    return {row[0].toLongLong(), {row[1].toDouble(), row[2].toDouble(), row[3].toDouble()},
            row[4].toInt(),      row[5].toInt(),
            row[6].toInt(),      row[7].toInt()};
}

} // namespace

QString resultsPath()
{
    return dataFolder({}).filePath("records.jsonl");
}

std::unique_ptr<Database> openResultIndex()
{
    QFile log(resultsPath());
    const bool hasLog = log.open(QIODevice::ReadOnly);
    const auto indexIn = [&](const QString &path) {
        auto index = std::make_unique<Database>(path, indexSchema());
        if (hasLog)
            catchUp(*index, log);
        return index;
    };
    auto kept = hasLog ? indexIn(dataFolder({}).filePath("records-index.sqlite")) : nullptr;
    // Where the index's file cannot be used, the record is still there to be read.
    return kept && kept->status() ? std::move(kept) : indexIn(":memory:");
}

Career careerAt(Database &index, const Game &game)
{
    const auto ratedUpTo = [&] {
        return index.row("SELECT result FROM rated WHERE game = ?", {game.id})
            .value(0)
            .toLongLong();
    };
    const qint64 last = index.row("SELECT max(id) FROM results").value(0).toLongLong();
    if (ratedUpTo() >= last)
        return latestCareer(index, game);
    // To win among several is as hard as to beat one who is that much stronger.
    QHash<QString, double> crowdBonus;
    for (const Preset &preset : game.schema.presets)
        crowdBonus[preset.id] = eloOf(0.5, int(game.seatNames(preset.rules).size()));
    QHash<QString, Level> levels;
    for (const Level level : allLevels)
        levels[levelId(level)] = level;

    index.begin();
    Career career = latestCareer(index, game);
    QSqlQuery insert = index.prepare("INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    QSqlQuery results =
        index.run("SELECT id, preset, opponent, utility, time FROM results NOT INDEXED WHERE id > "
                  "? AND id <= ? AND game = ? AND NOT assisted ORDER BY id",
                  {ratedUpTo(), last, game.id});
    while (results.next()) {
        const auto bonus = crowdBonus.constFind(results.value(1).toString());
        const auto level = levels.constFind(results.value(2).toString());
        if (bonus == crowdBonus.cend() || level == levels.cend())
            continue;
        career.add(results.value(4).toLongLong(), *level,
                   game.levelRatings[indexOf(*level)] + *bonus, results.value(3).toInt());
        const auto &[time, glicko, games, streak, longest, beaten] = career;
        index.run(insert, {game.id, results.value(0), time, glicko.rating, glicko.deviation,
                           glicko.volatility, games, streak, longest, beaten});
    }
    index.run("INSERT OR REPLACE INTO rated VALUES (?, max(?, ?))", {game.id, last, ratedUpTo()});
    index.commit();
    return career;
}

} // namespace tf
