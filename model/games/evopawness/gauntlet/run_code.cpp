#include "model/games/evopawness/gauntlet/run_code.h"

#include "model/base/seed.h"
#include "model/base/spelling.h"
#include "model/base/text.h"
#include "model/games/evopawness/gauntlet/army.h"

#include <QRegularExpression>

namespace tf::evopawness {

RunCode RunCode::ofDay(QDate day)
{
    return {.seed = Seed(day.year()) * 10'000 + Seed(day.month()) * 100 + Seed(day.day()),
            .army = int(day.toJulianDay() % startingArmies().size())};
}

Expected<RunCode> RunCode::parse(const QString &text)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QStringList parts =
        text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts);
    const auto seed = parseSeed(parts.value(0));
    if (!seed || parts.size() > 3)
        return Error{
            Tr::tr("%1 is not a run's code, which looks like 482913-1-levy").arg(quoted(text))};
    const int tier = parts.value(1, "1").toInt();
    if (tier < 1 || tier > tierCount)
        return Error{
            Tr::tr("the tier must be from 1 to %1, not %2").arg(tierCount).arg(quoted(parts[1]))};
    const auto army = parseStartingArmy(parts.value(2, startingArmies().first().id));
    if (!army)
        return army.error();
    return RunCode{*seed, tier, *army};
}

QString RunCode::text() const
{
    return QString("%1-%2-%3").arg(seed).arg(tier).arg(startingArmies().at(army).id);
}

Expected<int> parseStartingArmy(const QString &id)
{
    QStringList ids;
    for (const StartingArmy &army : startingArmies())
        ids << army.id;
    if (const qsizetype place = ids.indexOf(id.trimmed().toLower()); place >= 0)
        return int(place);
    return Error{Tr::tr("unknown army %1; the armies are %2").arg(quoted(id), ids.join(", "))
                 + spellingHint(id, ids)};
}

} // namespace tf::evopawness
