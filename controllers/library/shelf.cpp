#include "controllers/library/shelf.h"

#include "controllers/library/database.h"
#include "model/base/json.h"
#include "model/storage/folders.h"
#include "model/storage/save_file.h"

#include <QCryptographicHash>
#include <QFile>

namespace tf {

namespace {

QString shelfPath()
{
    return dataFolder({}).filePath("library.sqlite");
}

/// The saves are apart from what is searched, which keeps that small. Reading makes no file.
Database openShelf(bool makesFile = false)
{
    return {
        makesFile || QFile::exists(shelfPath()) ? shelfPath() : ":memory:",
        {"CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, finished INTEGER, game TEXT, "
         "preset TEXT, players TEXT, utility INTEGER, winner TEXT, turns INTEGER, words TEXT)",
         "CREATE TABLE IF NOT EXISTS saves (id INTEGER PRIMARY KEY, key BLOB UNIQUE, save BLOB, "
         "review BLOB)"}};
}

QString playersOf(const Setup &setup)
{
    const QStringList usualNames = setup.game->seatNames(setup.rules);
    QStringList players;
    for (int seat = 0; const Seat &taker : setup.seats) {
        const bool isNamed = taker.name != usualNames[seat++];
        if (!isNamed && setup.humans().size() == 1 && taker.player.isHuman())
            players << Tr::tr("You");
        else
            players << (taker.player.isAutomatic() && !isNamed ? taker.player.label() : taker.name);
    }
    return players.join(", ");
}

QString presetOf(const Setup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    if (setup.start)
        return "position";
    return preset ? preset->id : "custom";
}

QString conditionOf(const shelf::Search &search, QVariantList &values)
{
    QStringList conditions{"1"};
    const auto require = [&](const char *condition, const QVariant &value) {
        conditions << condition;
        values << value;
    };
    constexpr int mostWords = 20;
    if (!search.game.isEmpty())
        require("game = ?", search.game);
    if (search.utility)
        require("utility = ?", *search.utility);
    for (const QString &word :
         search.words.simplified().toCaseFolded().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords))
        require("instr(words, ?) > 0", word);
    return conditions.join(" AND ");
}

} // namespace

QByteArray shelf::keyOf(const Match &match)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const Setup &setup = match.setup();
    hash.addData(
        jsonText(QJsonArray{setup.game->id, QString::number(setup.seed), match.startAt(0)}));
    for (const Match::Entry &entry : std::span(match.entries()).first(match.cursor()))
        hash.addData(entry.played.action.toUtf8() + '\n');
    return hash.result();
}

Status shelf::add(const Match &match)
{
    if (Status made = makeFolder(dataFolder({})); !made)
        return made;
    const Setup &setup = match.setup();
    const Outcome outcome = *match.outcome();
    const QByteArray key = keyOf(match);
    Database shelf = openShelf(true);
    shelf.begin();
    if (shelf.row("SELECT 1 FROM saves WHERE key = ?", {key}).isEmpty()) {
        shelf.run(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            {QDateTime::currentSecsSinceEpoch(), setup.game->id, presetOf(setup), playersOf(setup),
             setup.humans().size() == 1 ? QVariant(outcome.utility(setup.humans().first()))
                                        : QVariant(),
             outcome.winner() ? setup.seats[*outcome.winner()].name : QString(""),
             match.lastEntry()->turn, (playersOf(setup) + u' ' + presetOf(setup)).toCaseFolded()});
        shelf.run("INSERT INTO saves VALUES (last_insert_rowid(), ?, ?, NULL)",
                  {key, qCompress(encodeMatch(match))});
    }
    shelf.commit();
    return shelf.status();
}

Status shelf::remove(const QList<qint64> &ids)
{
    Database shelf = openShelf();
    shelf.begin();
    for (const char *table : {"games", "saves"}) {
        QSqlQuery removal = shelf.prepare(QString("DELETE FROM %1 WHERE id = ?").arg(table));
        for (const qint64 id : ids)
            shelf.run(removal, {id});
    }
    shelf.commit();
    return shelf.status();
}

Expected<int> shelf::count(const Search &search)
{
    Database shelf = openShelf();
    QVariantList values;
    const QString condition = conditionOf(search, values);
    const int found =
        shelf.row("SELECT count(*) FROM games WHERE " + condition, values).value(0).toInt();
    return shelf.status() ? Expected(found) : shelf.status().error();
}

Expected<QList<ShelvedGame>> shelf::list(const Search &search, int skipped, int most)
{
    constexpr std::array columns{"id", "game", "preset", "words", "utility", "turns"};
    Database shelf = openShelf();
    QVariantList values;
    const QString condition = conditionOf(search, values);
    QSqlQuery rows =
        shelf.run(QString("SELECT * FROM games WHERE %1 ORDER BY %2 %3, id %3 LIMIT ? OFFSET ?")
                      .arg(condition, columns.at(std::size_t(search.order)),
                           search.isDescending ? "DESC" : "ASC"),
                  values << most << skipped);
    QList<ShelvedGame> games;
    while (rows.next()) {
        games << ShelvedGame{rows.value(0).toLongLong(),
                             QDateTime::fromSecsSinceEpoch(rows.value(1).toLongLong()),
                             rows.value(2).toString(),
                             rows.value(3).toString(),
                             rows.value(4).toString(),
                             rows.isNull(5) ? std::nullopt : std::optional(rows.value(5).toInt()),
                             rows.value(6).toString(),
                             rows.value(7).toInt()};
    }
    return shelf.status() ? Expected(games) : shelf.status().error();
}

Expected<QByteArray> shelf::saveOf(qint64 id)
{
    Database shelf = openShelf();
    const QVariantList row = shelf.row("SELECT save FROM saves WHERE id = ?", {id});
    if (!shelf.status())
        return shelf.status().error();
    if (row.isEmpty())
        return Error{Tr::tr("that game is no longer in the library")};
    return qUncompress(row[0].toByteArray());
}

QByteArray shelf::reviewOf(const QByteArray &key)
{
    const QByteArray packed =
        openShelf().row("SELECT review FROM saves WHERE key = ?", {key}).value(0).toByteArray();
    return packed.isEmpty() ? packed : qUncompress(packed);
}

Status shelf::keepReview(const QByteArray &key, const QByteArray &review)
{
    Database shelf = openShelf();
    shelf.run("UPDATE saves SET review = ? WHERE key = ?", {qCompress(review), key});
    return shelf.status();
}

} // namespace tf
