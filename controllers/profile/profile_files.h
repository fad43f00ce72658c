#pragma once

#include "controllers/profile/backup.h"
#include "model/core/game.h"

#include <QDir>

namespace tf {

/// The profile on disk: its store and its backup, each mended from the other, and made at first
/// from the files of earlier releases. Running copies may share it. Every call waits for the disk,
/// so the window goes through Profile.
class ProfileFiles
{
public:
    /// It runs a second time if the store has had to be restored meanwhile.
    using Work = std::function<void(ProfileStore &)>;

    ProfileFiles(const Catalog &catalog, Patience patience);

    QString storePath() const { return m_folder.filePath("profile.sqlite"); }
    QString backupPath() const { return m_backup.path(); }
    /// Whether nothing has ever been earned here. Reading then makes no file.
    bool isEmpty() const;

    /// Whatever the work has read is to be used only if this succeeds.
    Status read(const Work &work);
    /// All of it is then on the disk, in both copies, or else none.
    Status write(const Work &work);
    /// Reads every byte of both copies, and mends whichever needs it. The reading fails as soon as
    /// it should yield.
    Status check(const std::function<bool()> &shouldYield = {});

    Status exportTo(const QString &path);
    /// Adds what the file has and the profile lacks, and gives a sentence that says how much.
    Expected<QString> importFrom(const QString &path);

    /// What the user has yet to be told: of files that were set aside, restored or unreadable.
    QStringList takeNotices() { return std::exchange(m_notices, {}); }

private:
    Status locked(const std::function<Status()> &work);
    Status attempt(ProfileStore::Mode mode, const Work &work);
    void change(ProfileStore &store, const Work &work);
    Status mend();
    void mendBackup(ProfileStore &store);
    Status rebuild();
    QStringList gather(ProfileStore &store, const QDir &scratch);

    const Catalog &m_catalog;
    Patience m_patience;
    QDir m_folder;
    Backup m_backup;
    bool m_isStoreSuspect = false; ///< Nothing is read from it until it has been verified.
    bool m_isBackupSuspect = false;
    QStringList m_notices;
};

} // namespace tf
