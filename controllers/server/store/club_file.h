#pragma once

#include "controllers/profile/database.h"
#include "controllers/protocol/club/requests.h"

#include <QLockFile>
#include <QObject>

#include <memory>

namespace tf::club {

/// The SQLite file in which a club keeps everything. Writes gather in one transaction until
/// commit(). After an error nothing more is done, and commit() gives that error.
class ClubFile : public QObject
{
    Q_OBJECT

public:
    /// Locks the folder, and makes the club with these settings if the folder has none.
    static Expected<std::unique_ptr<ClubFile>> open(const QString &folder,
                                                    const QVariantMap &firstSettings);
    /// Copies a club, which may be running, into a folder that has none.
    static Status backUp(const QString &folder, const QString &destination);

    /// False if a damaged page cut the rows short. The rest of the file can still be used.
    bool forEach(const QString &sql, const QVariantList &values, const Database::RowReader &read);
    /// The first field of the answer, if there is one.
    QVariant value(const QString &sql, const QVariantList &values = {});
    /// The first field of each row.
    QList<Id> ids(const QString &sql, const QVariantList &values = {});
    QVariant setting(const QString &key)
    {
        return value("SELECT value FROM settings WHERE key = ?", {key});
    }

    void write(const QString &sql, const QVariantList &values = {});
    /// Gives the new row's id.
    Id insert(const QString &sql, const QVariantList &values);
    void setSetting(const QString &key, const QVariant &value);

    bool isWriting() const { return m_isWriting; }
    const Status &status() const { return m_database->status(); }
    /// Returns once the writes would survive a power cut. If it fails, they are all undone.
    Status commit();

signals:
    void beganWriting();
    void foundDamage(const QString &cause);

private:
    explicit ClubFile(const QString &folder);
    Status claim();
    Status prepare();

    QString m_folder;
    QLockFile m_lock;
    std::unique_ptr<Database> m_database;
    bool m_isWriting = false;
};

/// As a column holds it.
template <class T>
QVariant orNull(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

} // namespace tf::club
