#include "controllers/profile/database.h"

#include "model/base/text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>

namespace tf {

namespace {

/// Those of https://sqlite.org/rescode.html that are told apart here.
enum SqliteCode {
    NoSuchThing = 1,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    TooBig = 18,
    Constraint = 19,
    Mismatch = 20,
    NotADatabase = 26,
    UnreadableSector = 266,
};

int primaryCode(int code)
{
    return code & 0xff;
}

bool meansDamage(int code, const QString &path)
{
    // One wrong byte in the header makes a file read-only to SQLite alone.
    if (code == ReadOnly)
        return QFileInfo(path).isWritable();
    return code == UnreadableSector
           || QList<int>{NoSuchThing, Corrupt, TooBig, Constraint, Mismatch, NotADatabase}.contains(
               primaryCode(code));
}

} // namespace

Database::Database(const QString &path, const Patience &patience)
    : m_path(path), m_name(QString::number(quintptr(this))), m_stop(patience.stop)
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    // Only a URI can say that a missing file is not to be made.
    const QUrl url = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    connection.setDatabaseName(path.isEmpty() ? QString(":memory:")
                                              : url.toString(QUrl::FullyEncoded) + "?mode=rw");
    connection.setConnectOptions(
        QString("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(patience.wait.count()));
    if (!connection.open())
        fail(Error{connection.lastError().text()}.at(m_path));
    // Only some builds of SQLite wipe what is deleted without being asked.
    run("PRAGMA secure_delete = ON");
}

Database::~Database()
{
    m_prepared.clear();
    QSqlDatabase::removeDatabase(m_name);
}

int Database::run(const QString &sql, const QVariantList &values)
{
    if (!mayGoOn())
        return 0;
    QSqlQuery &query = execute(sql, values);
    const int changed = m_status ? query.numRowsAffected() : 0;
    query.finish();
    return changed;
}

void Database::forEach(const QString &sql, const QVariantList &values, const RowReader &read)
{
    if (!mayGoOn())
        return;
    QSqlQuery &query = execute(sql, values);
    QVariantList fields(query.record().count());
    while (mayGoOn() && query.next()) {
        for (int column = 0; column < fields.size(); ++column)
            fields[column] = query.value(column);
        read(fields);
    }
    // A bad page ends the rows just as the last row does.
    if (query.lastError().isValid())
        note(query.lastError());
    query.finish();
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QVariant found;
    forEach(sql, values, [&](const QVariantList &row) { found = row.first(); });
    return found;
}

void Database::checkIntegrity()
{
    if (value("PRAGMA integrity_check(1)") != QString("ok"))
        failAsDamaged(Tr::tr("some of its pages are damaged"));
}

void Database::forgetDamage()
{
    if (std::exchange(m_isDamaged, false))
        m_status = {};
}

void Database::salvage(const QString &table, const QString &columns, const RowReader &read)
{
    forgetDamage();
    run("PRAGMA writable_schema = ON"); // Or a file that was cut short is refused whole.
    forgetDamage();
    const QString select = QString("SELECT rowid, %1 FROM %2 ").arg(columns, table);
    run(select + "LIMIT 0");

    // Nothing says where a bad page's rows end, so each next number is tried in turn.
    const qint64 mostMisses = std::min<qint64>(QFileInfo(m_path).size() / 16, 100'000);
    qint64 last = 0;
    for (qint64 misses = m_status ? 0 : mostMisses; misses < mostMisses; ++misses) {
        forEach(select + "WHERE rowid >= ? + 1 + ? ORDER BY rowid", {last, misses},
                [&](const QVariantList &row) {
                    if (row.first().toLongLong() > last) {
                        last = row.first().toLongLong();
                        misses = 0;
                    }
                    read(row);
                });
        if (!m_isDamaged)
            break;
        forgetDamage();
    }
    forgetDamage();
}

void Database::fail(const Error &error)
{
    if (m_status)
        m_status = error;
}

void Database::failAsDamaged(const QString &cause)
{
    m_isDamaged = m_isDamaged || m_status;
    fail(Error{cause}.at(m_path));
}

QSqlQuery &Database::execute(const QString &sql, const QVariantList &values)
{
    std::unique_ptr<QSqlQuery> &query = m_prepared[sql];
    if (!query || query->lastError().isValid()) {
        query = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_name, false));
        query->setForwardOnly(true);
        if (!query->prepare(sql)) {
            note(query->lastError());
            return *query;
        }
    }
    for (int place = 0; place < values.size(); ++place)
        query->bindValue(place, values[place]);
    if (!query->exec())
        note(query->lastError());
    return *query;
}

void Database::note(const QSqlError &error)
{
    const int code = error.nativeErrorCode().toInt();
    const QString cause = plainLine(error.databaseText(), 200);
    if (meansDamage(code, m_path))
        failAsDamaged(cause);
    else if (primaryCode(code) == Busy)
        fail({Tr::tr("another program is using %1").arg(m_path)});
    else
        fail(Error{cause.isEmpty() ? error.driverText() : cause}.at(m_path));
}

bool Database::mayGoOn()
{
    if (m_stop.stop_requested())
        fail({Tr::tr("the program is closing")});
    if (m_shouldYield && m_shouldYield())
        fail({Tr::tr("other work comes first")});
    return bool(m_status);
}

} // namespace tf
