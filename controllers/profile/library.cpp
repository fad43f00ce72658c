#include "controllers/profile/library.h"

#include "controllers/profile/profile_store.h"
#include "model/base/json.h"
#include "model/storage/save_file.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace tf {

namespace {

QString playersOf(const Setup &setup)
{
    const QStringList usualNames = setup.game->seatNames(setup.rules);
    QStringList players;
    for (int seat = 0; const Seat &taker : setup.seats) {
        const bool isNamed = taker.name != usualNames[seat++];
        if (!isNamed && setup.humans().size() == 1 && taker.player.isHuman())
            players << Tr::tr("You");
        else
            players << (taker.player.isAutomatic() && !isNamed
                            ? setup.game->cast.labelOf(taker.player)
                            : taker.name);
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

/// In one case and without accents, so that "emile" finds "Émile".
QString searchable(const QString &text)
{
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (character.category() != QChar::Mark_NonSpacing)
            plain += character;
    }
    return plain;
}

LibraryGame listingIn(const ProfileRow &row)
{
    return {row.key().toByteArray(),
            QDateTime::fromSecsSinceEpoch(row["finished"].toLongLong()),
            row["game"].toString(),
            row["preset"].toString(),
            row["players"].toString(),
            row["utility"].isNull() ? std::nullopt : std::optional(row["utility"].toInt()),
            row["winner"].toString(),
            row["turns"].toInt()};
}

QString conditionOf(const library::Search &search, QVariantList &values)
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
         searchable(search.words).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostWords))
        require("instr(words, ?) > 0", word);
    return conditions.join(" AND ");
}

} // namespace

QByteArray library::keyOf(const Match &match)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const Setup &setup = match.setup();
    hash.addData(
        jsonText(QJsonArray{setup.game->id, QString::number(setup.seed), match.startAt(0)}));
    for (const Match::Entry &entry : std::span(match.entries()).first(match.cursor()))
        hash.addData(entry.played.action.toUtf8() + '\n');
    return hash.result();
}

LibraryGame library::listingOf(const Match &match, const QDateTime &finished)
{
    const Setup &setup = match.setup();
    const Outcome outcome = *match.outcome();
    return {keyOf(match),
            finished,
            setup.game->id,
            presetOf(setup),
            playersOf(setup),
            setup.humans().size() == 1 ? std::optional(outcome.utility(setup.humans().first()))
                                       : std::nullopt,
            outcome.winner() ? setup.seats[*outcome.winner()].name : QString(),
            match.lastEntry() ? match.lastEntry()->turn : 0};
}

QByteArray library::unpack(const QByteArray &packed)
{
    // It begins with its length, which Qt would allocate unchecked.
    constexpr quint32 largest = 64 << 20;
    return packed.size() > 4 && qFromBigEndian<quint32>(packed.data()) <= largest
               ? qUncompress(packed)
               : QByteArray();
}

void library::add(ProfileStore &store, const LibraryGame &game, const QByteArray &packedSave)
{
    store.add({tables::games(),
               {{"key", game.key},
                {"finished", storedTime(game.finished)},
                {"game", game.game},
                {"preset", game.preset},
                {"players", game.players},
                {"utility", game.utility ? QVariant(*game.utility) : QVariant()},
                {"winner", game.winner},
                {"turns", game.turns},
                {"words", searchable(game.players + u' ' + game.preset)},
                {"save", packedSave}}});
}

void library::add(ProfileStore &store, const Match &match, const QDateTime &finished)
{
    add(store, listingOf(match, finished), qCompress(encodeMatch(match)));
}

void library::remove(ProfileStore &store, const QByteArray &key)
{
    store.remove(tables::games(), key);
    store.remove(tables::reviews(), key);
}

int library::count(ProfileStore &store, const Search &search)
{
    QVariantList values;
    const QString condition = conditionOf(search, values);
    return store.value("SELECT count(*) FROM games WHERE " + condition, values).toInt();
}

QList<LibraryGame> library::list(ProfileStore &store, const Search &search, int skipped, int most)
{
    constexpr std::array columns{"finished", "game", "preset", "words", "utility", "turns"};
    QVariantList values;
    const QString condition = conditionOf(search, values);
    const QString order =
        QString("ORDER BY %1 %2, id %2")
            .arg(columns.at(std::size_t(search.order)), search.isDescending ? "DESC" : "ASC");
    QList<LibraryGame> games;
    store.select(tables::games(),
                 QString("WHERE id IN (SELECT id FROM games WHERE %1 %2 LIMIT ? OFFSET ?) %2")
                     .arg(condition, order),
                 values << most << skipped,
                 [&](const ProfileRow &row) { games << listingIn(row); });
    return games;
}

Expected<QByteArray> library::saveOf(ProfileStore &store, const QByteArray &key)
{
    const auto row = store.find(tables::games(), "WHERE key = ?", {key});
    if (!row)
        return Error{Tr::tr("that game is no longer in the library")};
    const QByteArray save = unpack((*row)["save"].toByteArray());
    return save.isEmpty() ? Error{Tr::tr("that game cannot be unpacked")} : Expected(save);
}

QList<QByteArray> library::latestSavesLike(ProfileStore &store, const Setup &setup, int most)
{
    QList<QByteArray> saves;
    store.select(
        tables::games(),
        "WHERE id IN (SELECT id FROM games WHERE game = ? AND preset = ? AND utility IS NOT NULL "
        "ORDER BY finished DESC, id DESC LIMIT ?) ORDER BY finished DESC, id DESC",
        {setup.game->id, presetOf(setup), most},
        [&](const ProfileRow &row) { saves << unpack(row["save"].toByteArray()); });
    return saves;
}

QByteArray library::reviewOf(ProfileStore &store, const QByteArray &key)
{
    const auto row = store.find(tables::reviews(), "WHERE key = ?", {key});
    return row ? unpack((*row)["review"].toByteArray()) : QByteArray();
}

void library::keepReview(ProfileStore &store, const QByteArray &key, const QByteArray &review)
{
    if (!store.find(tables::games(), "WHERE key = ?", {key}))
        return;
    store.remove(tables::reviews(), key);
    store.add({tables::reviews(), {{"key", key}, {"review", qCompress(review)}}});
}

} // namespace tf
