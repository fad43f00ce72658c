#pragma once

#include "controllers/profile/tables.h"
#include "model/base/expected.h"

#include <QDateTime>
#include <QVariant>

#include <optional>

namespace tf {

/// A row of one of the profile's tables, which is also a line of its backup or of an export.
class ProfileRow
{
public:
    using Fields = std::initializer_list<std::pair<const char *, QVariant>>;

    /// Each value is made to fit its column, so that it reads back as it was written.
    ProfileRow(const ProfileTable &table, const QVariantList &values);
    ProfileRow(const ProfileTable &table, Fields fields);

    /// Nothing unless the last value is the checksum of the others.
    static std::optional<ProfileRow> checked(const ProfileTable &table, const QVariantList &values);
    static Expected<ProfileRow> parse(const QByteArray &line);

    const ProfileTable &table() const { return *m_table; }
    const QVariantList &values() const { return m_values; }
    const QVariant &key() const { return m_values.first(); }
    const QVariant &operator[](const char *column) const { return m_values.at(placeOf(column)); }

    /// SQLite notices damage to its own structure, but not to the values within it.
    qint64 checksum() const;
    /// JSON, with a line break.
    QByteArray line() const;

private:
    qsizetype placeOf(const char *column) const;

    const ProfileTable *m_table;
    QVariantList m_values;
};

/// In seconds since 1970, or 0 if it is unknown.
inline qint64 storedTime(const QDateTime &time)
{
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

} // namespace tf
