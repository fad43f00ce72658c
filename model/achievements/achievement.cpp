#include "model/achievements/achievement.h"

namespace tf {

QList<QStringList> Attainments::under(const QString &prefix) const
{
    QList<QStringList> found;
    for (const QString &name : milestones) {
        if (name.startsWith(prefix))
            found << name.sliced(prefix.size()).split(u'/');
    }
    return found;
}

} // namespace tf
