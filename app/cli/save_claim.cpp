#include "app/cli/save_claim.h"

#include "model/core/text.h"

#include <QDir>

namespace tf {

Expected<SaveClaim> SaveClaim::in(const QString &folder)
{
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("cannot create the folder %1").arg(folder)};
    const QDir directory(folder);
    const auto namesLike = [&](const QString &pattern) {
        return QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::System, QDir::Unsorted);
    };
    for (int match = 1;; ++match) {
        const QString prefix = match == 1 ? QString("game-") : QString("match%1-game-").arg(match);
        const auto lock = std::make_shared<QLockFile>(directory.filePath(u'.' + prefix + "lock"));
        lock->setStaleLockTime(0);
        if (lock->tryLock(0)) {
            if (namesLike(prefix + u'*').isEmpty())
                return SaveClaim{prefix, lock};
        } else if (lock->error() != QLockFile::LockFailedError) {
            return Error{(lock->error() == QLockFile::PermissionError
                              ? Tr::tr("cannot save in %1: permission denied")
                              : Tr::tr("cannot save in %1: it is full, or takes no new files"))
                             .arg(folder)};
        }
    }
}

} // namespace tf
