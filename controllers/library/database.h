#pragma once

#include "model/base/expected.h"

#include <QSqlQuery>
#include <QVariant>

namespace tf {

/// A connection to an SQLite file, for one thread. Like a stream, it remembers its first error, and
/// does nothing after that.
class Database
{
public:
    /// The schema's statements must do no harm to a file that has it already.
    Database(const QString &path, const QStringList &schema);
    /// Rolls back any change that has not been committed.
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery prepare(const QString &sql);
    void run(QSqlQuery &query, const QVariantList &values);
    QSqlQuery run(const QString &sql, const QVariantList &values = {});
    /// The first row of the answer, or nothing.
    QVariantList row(const QString &sql, const QVariantList &values = {});

    void begin() { run("BEGIN IMMEDIATE"); }
    void commit() { run("COMMIT"); }
    const Status &status() const { return m_status; }

private:
    void note(const QSqlError &error);

    QString m_path;
    QString m_name;
    Status m_status;
};

} // namespace tf
