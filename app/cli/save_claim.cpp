#include "app/cli/save_claim.h"

#include "controllers/arena/result_sheet.h"
#include "controllers/arena/resume.h"
#include "controllers/arena/run_saves.h"
#include "model/base/text.h"

#include <QDir>

namespace tf {
namespace {

QString prefixOfRun(int run)
{
    return run == 1 ? QString("game-") : QString("match%1-game-").arg(run);
}

QStringList namesLike(const ArenaPlan &plan, const QString &pattern)
{
    return QDir(plan.saveFolder)
        .entryList({pattern}, QDir::AllEntries | QDir::System | QDir::Hidden, QDir::Unsorted);
}

/// Null if a run that is still going has it.
Expected<std::shared_ptr<QLockFile>> lockNamed(const ArenaPlan &plan, const QString &name)
{
    const auto lock = std::make_shared<QLockFile>(QDir(plan.saveFolder).filePath(name));
    lock->setStaleLockTime(0);
    if (lock->tryLock(0))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return std::shared_ptr<QLockFile>();
    return Error{(lock->error() == QLockFile::PermissionError
                      ? Tr::tr("cannot save in %1: permission denied")
                      : Tr::tr("cannot save in %1: it is full, or takes no new files"))
                     .arg(plan.saveFolder)};
}

QString lockNameOf(const ArenaPlan &plan)
{
    const auto [index, count] = plan.shard;
    return u'.' + plan.savePrefix
           + (plan.shard.isWhole() ? QString() : QString("%1-of-%2-").arg(index).arg(count))
           + "lock";
}

Expected<SaveClaim> freshClaim(ArenaPlan plan)
{
    for (int run = 1;; ++run) {
        plan.savePrefix = prefixOfRun(run);
        const auto lock = lockNamed(plan, lockNameOf(plan));
        if (!lock)
            return lock.error();
        if (*lock && namesLike(plan, plan.savePrefix + u'*').isEmpty()
            && namesLike(plan, u'.' + plan.savePrefix + "*-of-*").isEmpty()
            && !QFile::exists(ResultSheet::pathFor(plan)))
            return SaveClaim{plan, *lock};
    }
}

/// The latest run that has all these players, or else the latest that some of them can join.
Expected<ArenaPlan> runToResume(ArenaPlan plan)
{
    int latest = 1;
    for (const QString &name : namesLike(plan, "match*-game-*"))
        latest =
            std::max<int>(latest, name.sliced(qstrlen("match")).section(u'-', 0, 0).toUShort());
    Status refusal;
    std::optional<ArenaPlan> joined;
    for (int run = latest; run >= 1; --run) {
        plan.savePrefix = prefixOfRun(run);
        if (savedNumbers(plan).isEmpty())
            continue;
        auto resumed = planToResume(plan);
        if (resumed && !hasNewcomers(*resumed))
            return resumed;
        if (resumed && !joined)
            joined = *resumed;
        if (!resumed && refusal)
            refusal = resumed.error();
    }
    if (joined)
        return *joined;
    plan.savePrefix = prefixOfRun(1);
    return refusal ? Expected(plan) : refusal.error();
}

Expected<SaveClaim> resumedClaim(const ArenaPlan &wanted)
{
    const auto resumed = runToResume(wanted);
    if (!resumed)
        return resumed.error();
    const ArenaPlan &plan = *resumed;
    // A whole run must have every shard's lock free, and a shard that of the whole run.
    QStringList names =
        namesLike(plan, u'.' + plan.savePrefix + (plan.shard.isWhole() ? "*-lock" : "lock"));
    names << lockNameOf(plan);
    SaveClaim claim{plan};
    for (const QString &name : std::as_const(names)) {
        const auto lock = lockNamed(plan, name);
        if (!lock)
            return lock.error();
        if (!*lock)
            return Error{Tr::tr("another run is playing these games; if none is, delete %1")
                             .arg(QDir(plan.saveFolder).filePath(name))};
        claim.lock = *lock;
    }
    return claim;
}

} // namespace

Expected<SaveClaim> SaveClaim::of(const ArenaPlan &plan)
{
    if (!QDir().mkpath(plan.saveFolder))
        return Error{Tr::tr("cannot create the folder %1").arg(plan.saveFolder)};
    return plan.resumes ? resumedClaim(plan) : freshClaim(plan);
}

} // namespace tf
