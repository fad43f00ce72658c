#pragma once

#include "model/base/expected.h"

#include <QVariant>

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>

class QSqlError;
class QSqlQuery;

namespace tf {

/// How long to wait for another program that holds a file, and when to give up long work.
struct Patience
{
    std::chrono::milliseconds wait{0};
    std::stop_token stop;
};

/// A connection to an SQLite file, for one thread. Like a stream, it remembers its first error, and
/// does nothing after that: make every call, and then check status().
class Database
{
public:
    using RowReader = std::function<void(const QVariantList &)>;

    /// The file must exist. With no path, the database is in memory.
    explicit Database(const QString &path, const Patience &patience = {});
    /// Rolls back any change that has not been committed.
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Gives the number of rows that it changed.
    int run(const QString &sql, const QVariantList &values = {});
    void forEach(const QString &sql, const QVariantList &values, const RowReader &read);
    /// The first field of the answer, if there is one.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// Checks every page and index.
    void checkIntegrity();
    /// Forgets any damage that has been met, so that other pages can be tried.
    void forgetDamage();
    /// Forgets any error, so that the work can be rolled back and tried again.
    void forgetError()
    {
        m_status = {};
        m_isDamaged = false;
    }
    /// Reads whichever rows of a table can be reached, each with its rowid ahead of the columns.
    void salvage(const QString &table, const QString &columns, const RowReader &read);

    /// It is asked before each statement and each row, and true fails the work.
    void yieldWhen(std::function<bool()> shouldYield) { m_shouldYield = std::move(shouldYield); }
    /// False after an error, or once the work is to be given up, which is an error too.
    bool mayGoOn();

    void fail(const Error &error);
    void failAsDamaged(const QString &cause);
    const Status &status() const { return m_status; }
    /// Whether the error lies in the file, and not in a lock or a full disk, which will pass.
    bool isDamaged() const { return m_isDamaged; }

private:
    QSqlQuery &execute(const QString &sql, const QVariantList &values);
    void note(const QSqlError &error);

    QString m_path;
    QString m_name;
    std::stop_token m_stop;
    std::function<bool()> m_shouldYield;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
    Status m_status;
    bool m_isDamaged = false;
};

} // namespace tf
