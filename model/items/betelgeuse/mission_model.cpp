#include "model/items/betelgeuse/mission_model.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

QString MissionRow::text() const
{
    const QString unwon = isOpen ? Tr::tr("Not yet won") : Tr::tr("Locked");
    return QString("%1: %2. %3.").arg(chapter, title, isWon() ? medalName(*medal) : unwon);
}

QMap<QString, int> bestMedals(const QStringList &milestones)
{
    QMap<QString, int> medals;
    for (const QString &name : milestones) {
        if (name.startsWith(Mission::sharedPrefix))
            continue;
        int &best = medals[name.section(u'/', 0, 0)];
        best = std::clamp(name.section(u'/', 1, 1).toInt(), best, Mission::bestMedal);
    }
    return medals;
}

MissionModel::MissionModel(QList<Mission> missions) : m_missions(std::move(missions))
{
    setMedals({});
}

void MissionModel::setMedals(const QMap<QString, int> &medals)
{
    constexpr int choices = 3;
    QList<MissionRow> fresh;
    int unwon = 0;
    bool areAllTried = true;
    for (const Mission &each : std::as_const(m_missions)) {
        const bool isTried = medals.contains(each.id);
        fresh << MissionRow{each.chapter, each.title,
                            isTried ? std::optional(medals[each.id]) : std::nullopt,
                            isTried || unwon < choices || areAllTried};
        unwon += fresh.last().isWon() ? 0 : 1;
        areAllTried &= isTried;
    }
    setRows(fresh);
}

int MissionModel::medalCount() const
{
    int count = 0;
    for (const MissionRow &row : rows())
        count += row.medal.value_or(0);
    return count;
}

int MissionModel::suggestion(int from) const
{
    for (int medal = 1; medal <= Mission::bestMedal; ++medal) {
        for (int step = 0; step < rowCount(); ++step) {
            if (const int row = (from + step) % rowCount(); at(row).isOpen && at(row).medal < medal)
                return row;
        }
    }
    return from;
}

} // namespace tf::betelgeuse
