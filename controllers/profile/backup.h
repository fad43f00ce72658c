#pragma once

#include "controllers/profile/profile_text.h"

namespace tf {

/// The profile's second copy: an export, to which each later change is added as a line. It is a
/// plain file, so that no fault of SQLite's can take both copies.
class Backup
{
public:
    explicit Backup(QString path) : m_path(std::move(path)) {}

    const QString &path() const { return m_path; }
    bool exists() const;
    /// A quick look: whether it is as long as the store left it.
    bool endsAt(const BackupMark &mark) const;
    /// Whether it is as the store left it, byte for byte, before any lines that came later.
    bool beginsAsLeftBy(ProfileStore &store) const;

    /// Adds every sound row, and says whether all were. If it is of a newer version, or cannot be
    /// opened, the store fails.
    bool mergeInto(ProfileStore &store, const std::stop_token &stop) const;
    /// Puts the store's changes on the disk, first here and then there, or else in neither.
    void commit(ProfileStore &store, const QByteArrayList &lines) const;

private:
    QString m_path;
};

} // namespace tf
