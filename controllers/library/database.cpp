#include "controllers/library/database.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlRecord>

namespace tf {

Database::Database(const QString &path, const QStringList &schema)
    : m_path(path), m_name(QString::number(quintptr(this)))
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    connection.setDatabaseName(path);
    if (!connection.open())
        note(connection.lastError());
    // With a log, a reader and a writer never wait for each other, even in two running copies.
    for (const QString &statement :
         QStringList{"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL"} + schema)
        run(statement);
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_name);
}

QSqlQuery Database::prepare(const QString &sql)
{
    QSqlQuery query(QSqlDatabase::database(m_name, false));
    query.setForwardOnly(true);
    if (m_status && !query.prepare(sql))
        note(query.lastError());
    return query;
}

void Database::run(QSqlQuery &query, const QVariantList &values)
{
    if (!m_status)
        return;
    for (int place = 0; place < values.size(); ++place)
        query.bindValue(place, values[place]);
    if (!query.exec())
        note(query.lastError());
}

QSqlQuery Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

QVariantList Database::row(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    QVariantList fields;
    for (int column = 0, count = query.next() ? query.record().count() : 0; column < count;
         ++column)
        fields << query.value(column);
    return fields;
}

void Database::note(const QSqlError &error)
{
    m_status = Error{error.databaseText().isEmpty() ? error.driverText() : error.databaseText()}.at(
        m_path);
}

} // namespace tf
