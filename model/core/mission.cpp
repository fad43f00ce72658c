#include "model/core/mission.h"

#include "model/base/text.h"
#include "model/core/seat.h"

namespace tf {

Level Mission::levelOf(int rivalSeat) const
{
    return rivalLevels.value(rivalSeat - int(rivalSeat > seat), rival);
}

QStringList Mission::seatNames() const
{
    QStringList names = game->seatNames(rules);
    QList<Seat> named{{names[seat]}};
    for (int other = 0; other < names.size(); ++other) {
        if (other == seat)
            continue;
        names[other] = nameApartFrom(
            named, rivalNames.value(named.size() - 1, game->cast.nameOf(levelOf(other))));
        named << Seat{names[other]};
    }
    return names;
}

QString Mission::reply(const SeatView &view) const
{
    const Level level = rivalLevels.isEmpty() ? rival : levelOf(view.toJson()["toMove"].toInt());
    return view.think({.level = level, .nodes = nodes, .seed = seed}).action;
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

QString medalName(int medal)
{
    return QStringList{Tr::tr("Bronze"), Tr::tr("Silver"), Tr::tr("Gold")}.value(medal - 1);
}

Status Campaign::check(const Mission &mission) const
{
    if (mission.goal.isEmpty())
        return {};
    return Error{
        Tr::tr("it must be empty, as a mission of %1 is always to win").arg(mission.game->title)};
}

} // namespace tf
