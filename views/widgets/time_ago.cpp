#include "views/widgets/time_ago.h"

#include "model/base/text.h"

#include <QLocale>

namespace tf {

QString timeAgo(const QDateTime &then, const QDateTime &now)
{
    const qint64 minutes = then.secsTo(now) / 60;
    const QDate day = then.toLocalTime().date();
    const qint64 days = day.daysTo(now.toLocalTime().date());
    if (minutes < 1)
        return Tr::tr("just now");
    if (minutes < 60)
        return Tr::tr("%n minute(s) ago", nullptr, int(minutes));
    if (days == 0)
        return Tr::tr("%n hour(s) ago", nullptr, int(minutes / 60));
    if (days == 1)
        return Tr::tr("yesterday");
    if (days < 14)
        return Tr::tr("%n day(s) ago", nullptr, int(days));
    if (days < 63)
        return Tr::tr("%n week(s) ago", nullptr, int(days / 7));
    return QLocale().toString(day, Tr::tr("d MMM yyyy"));
}

} // namespace tf
