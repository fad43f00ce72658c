#include "controllers/server/store/club_file.h"

#include "model/base/text.h"
#include "model/platform/disk.h"
#include "model/storage/folders.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <array>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

constexpr int clubFileVersion = 1;
constexpr int clubApplicationId = 0x5446636c; // "TFcl"
constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;

// docs/reference/club.md says what each column holds.
constexpr std::array clubSchema{
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value) WITHOUT ROWID",
    "CREATE TABLE members (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT UNIQUE, secret "
    "TEXT UNIQUE, bot INTEGER NOT NULL, organiser INTEGER NOT NULL, seen INTEGER NOT NULL)",
    "CREATE INDEX members_by_seen ON members (seen) WHERE secret NOT NULL",
    "CREATE TABLE ratings (member INTEGER, game TEXT, rating REAL NOT NULL, deviation REAL NOT "
    "NULL, volatility REAL NOT NULL, games INTEGER NOT NULL, PRIMARY KEY (member, game)) WITHOUT "
    "ROWID",
    "CREATE INDEX ratings_by_game ON ratings (game, rating)",
    "CREATE TABLE tables (id INTEGER PRIMARY KEY AUTOINCREMENT, terms TEXT NOT NULL, seed TEXT NOT "
    "NULL, round INTEGER NOT NULL, league INTEGER, league_round INTEGER NOT NULL, ladder INTEGER "
    "NOT NULL, over INTEGER NOT NULL DEFAULT 0, wake INTEGER, state TEXT)",
    "CREATE INDEX tables_by_wake ON tables (wake) WHERE wake NOT NULL",
    "CREATE INDEX tables_by_league ON tables (league) WHERE league NOT NULL",
    "CREATE INDEX tables_in_play ON tables (id) WHERE over = 0",
    "CREATE INDEX tables_of_ladders ON tables (id) WHERE ladder = 1",
    "CREATE TABLE seats (table_id INTEGER, seat INTEGER, member INTEGER, player TEXT NOT NULL, "
    "color TEXT NOT NULL, stage INTEGER NOT NULL DEFAULT 0, score REAL, PRIMARY KEY (table_id, "
    "seat)) WITHOUT ROWID",
    "CREATE INDEX seats_by_member ON seats (member, stage)",
    "CREATE TABLE actions (table_id INTEGER, number INTEGER, action TEXT NOT NULL, PRIMARY KEY "
    "(table_id, number)) WITHOUT ROWID",
    "CREATE TABLE remarks (table_id INTEGER, id INTEGER, seat INTEGER, name TEXT NOT NULL, text "
    "TEXT NOT NULL, for_watchers INTEGER NOT NULL, PRIMARY KEY (table_id, id)) WITHOUT ROWID",
    "CREATE TABLE seeks (id INTEGER PRIMARY KEY AUTOINCREMENT, target INTEGER, terms TEXT NOT "
    "NULL, seats INTEGER NOT NULL, public INTEGER NOT NULL)",
    "CREATE INDEX seeks_by_target ON seeks (target)",
    "CREATE INDEX seeks_in_public ON seeks (id) WHERE public = 1",
    "CREATE TABLE seekers (id INTEGER PRIMARY KEY, seek INTEGER NOT NULL, member INTEGER NOT NULL, "
    "UNIQUE (seek, member))",
    "CREATE INDEX seekers_by_member ON seekers (member)",
    "CREATE TABLE leagues (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, pairing "
    "INTEGER NOT NULL, terms TEXT NOT NULL, stage INTEGER NOT NULL, round INTEGER NOT NULL, rounds "
    "INTEGER NOT NULL)",
    "CREATE TABLE entrants (league INTEGER, member INTEGER, place INTEGER NOT NULL, byes INTEGER "
    "NOT NULL, PRIMARY KEY (league, member)) WITHOUT ROWID",
};

QString clubPath(const QString &folder)
{
    return QDir(folder).filePath("club.sqlite");
}

Status makeClubFolder(const QString &folder)
{
    if (QFileInfo(folder).isDir())
        return {};
    // Windows takes a folder's permissions only as it is made.
    const QFileInfo place(QDir::cleanPath(QDir(folder).absolutePath()));
    if (makeFolder(place.dir()) && QDir().mkdir(place.filePath(), ownerOnly | QFile::ExeOwner))
        return {};
    return Error{Tr::tr("cannot create the folder %1").arg(folder)};
}

/// Has `fill` write the file under another name, so that the folder never holds half a club.
Status placeClub(const QString &folder, const std::function<Status(const QString &path)> &fill)
{
    const QString path = clubPath(folder);
    if (QFile::exists(path + "-wal"))
        return Error{Tr::tr("%1 is missing, and only its log is left; restore a backup").arg(path)};
    QFile draft(path + ".new");
    draft.remove();
    if (!draft.open(QIODevice::ReadWrite | QIODevice::NewOnly, ownerOnly))
        return Error{draft.errorString()}.at(folder);
    Status placed = fill(draft.fileName());
    if (placed)
        placed = syncToDisk(draft);
    if (placed && !draft.rename(path))
        placed = Error{draft.errorString()}.at(path);
    if (!placed)
        draft.remove();
    return placed;
}

Status writeEmptyClub(const QString &path, const QVariantMap &settings)
{
    Database database(path);
    database.run("PRAGMA journal_mode = MEMORY");
    database.run("BEGIN");
    database.run(QString("PRAGMA application_id = %1").arg(clubApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(clubFileVersion));
    for (const char *statement : clubSchema)
        database.run(statement);
    for (const auto &[key, value] : settings.asKeyValueRange())
        database.run("INSERT INTO settings VALUES (?, ?)", {key, value});
    database.run("COMMIT");
    return database.status();
}

void checkClubVersion(Database &database, const QString &path)
{
    if (database.value("PRAGMA application_id").toInt() != clubApplicationId)
        database.failAsDamaged(Tr::tr("it holds no club"));
    if (database.value("PRAGMA user_version").toInt() > clubFileVersion)
        database.fail(
            {Tr::tr("%1 was written by a newer Three Fronts; update this one").arg(path)});
}

Status withAdvice(const Database &database)
{
    if (database.isDamaged())
        return database.status().error().at(Tr::tr("the club is damaged, so restore a backup"));
    return database.status();
}

} // namespace

Expected<std::unique_ptr<ClubFile>> ClubFile::open(const QString &folder,
                                                   const QVariantMap &firstSettings)
{
    std::unique_ptr<ClubFile> file(new ClubFile(folder));
    Status opened = file->claim();
    if (opened && !QFile::exists(clubPath(folder)))
        opened = placeClub(
            folder, [&](const QString &path) { return writeEmptyClub(path, firstSettings); });
    if (opened)
        opened = file->prepare();
    if (!opened)
        return opened.error();
    return file;
}

Status ClubFile::backUp(const QString &folder, const QString &destination)
{
    if (!QFile::exists(clubPath(folder)))
        return Error{Tr::tr("%1 holds no club").arg(folder)};
    if (QFile::exists(clubPath(destination)))
        return Error{Tr::tr("%1 holds a club already; choose another folder").arg(destination)};
    Database database(clubPath(folder), {.wait = 10s});
    checkClubVersion(database, clubPath(folder));
    if (Status ready = database.status() ? makeClubFolder(destination) : withAdvice(database);
        !ready)
        return ready;
    return placeClub(destination, [&](const QString &path) {
        database.run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()});
        return withAdvice(database);
    });
}

ClubFile::ClubFile(const QString &folder)
    : m_folder(folder), m_lock(QDir(folder).filePath("club.lock"))
{
    m_lock.setStaleLockTime(0);
}

Status ClubFile::claim()
{
    if (Status made = makeClubFolder(m_folder); !made)
        return made;
    // Qt removes no lock that a living process holds.
    if (m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock()))
        return {};
    if (m_lock.error() == QLockFile::LockFailedError)
        return Error{tr("the club in %1 is running already").arg(m_folder)};
    return Error{
        tr("cannot write in %1; check its owner, and that its disk has room").arg(m_folder)};
}

Status ClubFile::prepare()
{
    m_database = std::make_unique<Database>(clubPath(m_folder), Patience{.wait = 1s});
    checkClubVersion(*m_database, clubPath(m_folder));
    // With a write-ahead log a commit is one sync, and a backup can read while the club writes.
    m_database->run("PRAGMA journal_mode = WAL");
    m_database->run("PRAGMA synchronous = FULL");
    m_database->run("PRAGMA temp_store = MEMORY");
    m_database->run("PRAGMA journal_size_limit = 16777216");
    m_database->forEach("SELECT * FROM settings", {}, [](const QVariantList &) {});
    return withAdvice(*m_database);
}

bool ClubFile::forEach(const QString &sql, const QVariantList &values,
                       const Database::RowReader &read)
{
    if (!status())
        return false;
    m_database->forEach(sql, values, read);
    if (!m_database->isDamaged())
        return bool(status());
    emit foundDamage(status().error().message);
    m_database->forgetDamage();
    return false;
}

QVariant ClubFile::value(const QString &sql, const QVariantList &values)
{
    QVariant found;
    forEach(sql, values, [&](const QVariantList &row) { found = row.first(); });
    return found;
}

QList<Id> ClubFile::ids(const QString &sql, const QVariantList &values)
{
    QList<Id> found;
    forEach(sql, values, [&](const QVariantList &row) { found << row.first().toLongLong(); });
    return found;
}

void ClubFile::write(const QString &sql, const QVariantList &values)
{
    if (!std::exchange(m_isWriting, true)) {
        m_database->run("BEGIN IMMEDIATE");
        emit beganWriting();
    }
    m_database->run(sql, values);
}

Id ClubFile::insert(const QString &sql, const QVariantList &values)
{
    write(sql, values);
    return value("SELECT last_insert_rowid()").toLongLong();
}

void ClubFile::setSetting(const QString &key, const QVariant &value)
{
    write("INSERT INTO settings VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value",
          {key, value});
}

Status ClubFile::commit()
{
    // SQLite would go on writing to a file that nobody can open again.
    if (m_isWriting && !QFile::exists(clubPath(m_folder)))
        m_database->fail({tr("its file has been moved or deleted")});
    if (std::exchange(m_isWriting, false))
        m_database->run("COMMIT");
    if (status())
        return {};
    // Members are told this, and where the folder lies is no business of theirs.
    QString cause = status().error().message;
    cause.remove(clubPath(m_folder) + ": ").replace(clubPath(m_folder), tr("its file"));
    m_database->forgetError();
    m_database->run("ROLLBACK"); // It fails where SQLite has done so by itself.
    m_database->forgetError();
    return Error{cause};
}

} // namespace tf::club
