#pragma once

#include "controllers/profile/profile_store.h"

#include <QSet>

class QIODevice;

// The .tfprofile format, of exports and of the backup: a heading, and a line of JSON for each row.

namespace tf {

/// What reading such a text found, besides its rows.
struct TextReport
{
    Status status; ///< The first thing wrong with it.
    bool isNewer = false;
};

/// Passes on every sound row, even after a bad one. A text of a newer version has none.
TextReport readProfileText(QIODevice &text, const ProfileStore::Reader &read,
                           const std::stop_token &stop = {});

/// Replaces the file in one step with all that the store has earned, for its owner's eyes only.
/// An error becomes the store's.
BackupMark writeProfileText(ProfileStore &store, const QString &path);

/// Adds the rows of a text to a store. Its deletions take back only what it has added itself, so
/// that merging never loses anything.
class ProfileMerger
{
public:
    explicit ProfileMerger(ProfileStore &store) : m_store(store) {}

    void take(const ProfileRow &row);
    /// How many of the table's rows were new.
    int addedTo(const ProfileTable &table) const { return int(m_added.value(table.name).size()); }

private:
    ProfileStore &m_store;
    QHash<QString, QSet<QByteArray>> m_added; ///< Keys, by table.
};

} // namespace tf
