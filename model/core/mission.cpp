#include "model/core/mission.h"

namespace tf {

QString Mission::reply(const SeatView &view) const
{
    return view.think({.level = rival, .nodes = nodes, .seed = seed}).action;
}

QString Mission::milestonePrefix() const
{
    return QString("mission/%1/%2/").arg(game->id, id);
}

QString Mission::milestone(const Verdict &verdict) const
{
    const QString name = milestonePrefix() + QString::number(verdict.medal);
    return verdict.summary.isEmpty() ? name : name + u'/' + verdict.summary;
}

} // namespace tf
