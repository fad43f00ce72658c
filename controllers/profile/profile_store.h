#pragma once

#include "controllers/profile/database.h"
#include "controllers/profile/profile_row.h"

namespace tf {

/// What the backup was like when the store was last changed.
struct BackupMark
{
    qint64 length = 0; ///< 0 if it has yet to be written.
    QByteArray digest;
    qint64 deletions = 0;

    void advance(const QByteArray &line);
};

/// One transaction on the profile's SQLite file. Each row is checked as it is read.
class ProfileStore : public Database
{
public:
    enum class Mode { Read, Write, Create };
    using Reader = std::function<void(const ProfileRow &)>;

    /// To create one, the file must be empty. One of a newer version is refused.
    ProfileStore(const QString &path, Mode mode, const Patience &patience = {});

    /// The clause is what follows the table's name, such as "WHERE game = ?".
    void select(const ProfileTable &table, const QString &clause, const QVariantList &values,
                const Reader &read);
    std::optional<ProfileRow> find(const ProfileTable &table, const QString &clause,
                                   const QVariantList &values = {});
    qint64 count(const ProfileTable &table);
    /// The time, or that of the game's latest row if a clock has been set back since. Sorted by it,
    /// each machine's rows keep their order, and two machines' rows fall into place.
    qint64 nextSortTime(const ProfileTable &table, const QString &game, qint64 time);
    /// The id of the last result from before this transaction.
    qint64 lastOldResult() const { return m_lastOldResult; }

    /// False if there is a row with its key already, which stays as it is.
    bool add(const ProfileRow &row);
    void remove(const ProfileTable &table, const QVariant &key);
    /// It hears of each earned row that is added, and of each deletion.
    void setListener(Reader listener) { m_listener = std::move(listener); }
    void commit();

    /// Reads everything, and fails if anything is damaged or missing.
    void verify();

    BackupMark backup;

private:
    void create();
    void checkVersion(const QString &path);
    void checkSchema();
    void readTotals();
    void tell(const ProfileRow &change) const;

    qint64 m_rowCount = 0; ///< Of every table but the totals.
    qint64 m_lastOldResult = 0;
    Reader m_listener;
};

/// The refusal of a file that a later release wrote.
Error newerVersionError(const QString &path);

} // namespace tf
