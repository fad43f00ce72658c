#include "controllers/profile/profile_store.h"

#include "model/base/text.h"

#include <QCryptographicHash>

namespace tf {

namespace {

constexpr int applicationId = 0x54467072; // "TFpr"

QStringList storeSchema()
{
    QStringList schema;
    for (const ProfileTable *table : tables::all())
        schema << table->definition();
    // A search of the library reads this index alone, and so none of the saves.
    return schema
           << "CREATE INDEX listing ON games (finished, id, game, preset, utility, turns, words)"
           << "CREATE INDEX contests ON results (game, preset, opponent, assisted, utility, turns)"
           << "CREATE INDEX seeds ON results (seed)"
           << "CREATE INDEX resultOrder ON results (game, sortTime)"
           << "CREATE INDEX tryOrder ON puzzleTries (game, sortTime)"
           << "CREATE INDEX ratingOrder ON ratings (game, sortTime)";
}

} // namespace

void BackupMark::advance(const QByteArray &line)
{
    length += line.size();
    digest = QCryptographicHash::hash(digest + line, QCryptographicHash::Md5);
}

ProfileStore::ProfileStore(const QString &path, Mode mode, const Patience &patience)
    : Database(path, patience)
{
    if (mode == Mode::Create) {
        create();
        return;
    }
    // Shutting readers out now means that the commit never has to wait for one.
    run(mode == Mode::Read ? "BEGIN" : "BEGIN EXCLUSIVE");
    checkVersion(path);
    checkSchema();
    readTotals();
    m_lastOldResult = value("SELECT max(id) FROM results").toLongLong();
}

void ProfileStore::select(const ProfileTable &table, const QString &clause,
                          const QVariantList &values, const Reader &read)
{
    forEach(QString("SELECT %1 FROM %2 %3").arg(table.columnNames(), table.name, clause), values,
            [&](const QVariantList &fields) {
                if (const auto row = ProfileRow::checked(table, fields))
                    read(*row);
                else
                    failAsDamaged(Tr::tr("a row does not match its checksum"));
            });
}

std::optional<ProfileRow> ProfileStore::find(const ProfileTable &table, const QString &clause,
                                             const QVariantList &values)
{
    std::optional<ProfileRow> found;
    select(table, clause + " LIMIT 1", values, [&](const ProfileRow &row) { found = row; });
    return found;
}

qint64 ProfileStore::count(const ProfileTable &table)
{
    return value("SELECT count(*) FROM " + table.name).toLongLong();
}

qint64 ProfileStore::nextSortTime(const ProfileTable &table, const QString &game, qint64 time)
{
    const QString sql = QString("SELECT max(sortTime) FROM %1 WHERE game = ?").arg(table.name);
    return std::max(time, value(sql, {game}).toLongLong());
}

bool ProfileStore::add(const ProfileRow &row)
{
    const ProfileTable &table = row.table();
    const QString sql = QString("INSERT OR IGNORE INTO %1 VALUES (NULL, %2?)")
                            .arg(table.name, QString("?, ").repeated(table.columns.size()));
    if (run(sql, QVariantList(row.values()) << row.checksum()) == 0)
        return false;
    if (&table != &tables::totals())
        ++m_rowCount;
    if (tables::earned().contains(&table))
        tell(row);
    return true;
}

void ProfileStore::remove(const ProfileTable &table, const QVariant &key)
{
    if (run(QString("DELETE FROM %1 WHERE key = ?").arg(table.name), {key}) == 0)
        return;
    --m_rowCount;
    if (tables::earned().contains(&table))
        tell({tables::deletions(), {{"key", key}, {"from", table.name}}});
}

void ProfileStore::commit()
{
    run("DELETE FROM totals");
    add({tables::totals(),
         {{"rowCount", m_rowCount},
          {"backupLength", backup.length},
          {"backupDigest", backup.digest},
          {"backupDeletions", backup.deletions}}});
    run("COMMIT");
}

void ProfileStore::verify()
{
    checkIntegrity();
    qint64 rows = 0;
    for (const ProfileTable *table : tables::verified())
        select(*table, {}, {}, [&](const ProfileRow &) { ++rows; });
    if (rows != m_rowCount)
        failAsDamaged(Tr::tr("it has %1 rows, and should have %2").arg(rows).arg(m_rowCount));
}

void ProfileStore::create()
{
    run("BEGIN EXCLUSIVE");
    run(QString("PRAGMA application_id = %1").arg(applicationId));
    run(QString("PRAGMA user_version = %1").arg(tables::version));
    for (const QString &statement : storeSchema())
        run(statement);
}

void ProfileStore::checkVersion(const QString &path)
{
    const bool isOurs = value("PRAGMA application_id").toInt() == applicationId;
    const int version = value("PRAGMA user_version").toInt();
    if (isOurs && version > tables::version)
        fail(newerVersionError(path));
    else if (!isOurs || version != tables::version)
        failAsDamaged(Tr::tr("it is not a profile"));
}

void ProfileStore::checkSchema()
{
    QStringList missing = storeSchema();
    forEach("SELECT sql FROM sqlite_master", {},
            [&](const QVariantList &row) { missing.removeOne(row.first().toString()); });
    if (!missing.isEmpty())
        failAsDamaged(Tr::tr("its tables are not those of a profile"));
}

void ProfileStore::readTotals()
{
    const auto totals = find(tables::totals(), {});
    if (!totals) {
        failAsDamaged(Tr::tr("its totals are missing"));
        return;
    }
    m_rowCount = (*totals)["rowCount"].toLongLong();
    backup = {(*totals)["backupLength"].toLongLong(), (*totals)["backupDigest"].toByteArray(),
              (*totals)["backupDeletions"].toLongLong()};
}

void ProfileStore::tell(const ProfileRow &change) const
{
    if (m_listener)
        m_listener(change);
}

Error newerVersionError(const QString &path)
{
    return {Tr::tr("%1 is from a newer version of Three Fronts, and has been left as it is. "
                   "Install that version to use it")
                .arg(path)};
}

} // namespace tf
