#include "model/storage/clock_json.h"

namespace tf {

QJsonArray clocksJson(const QList<std::chrono::milliseconds> &times)
{
    return listJson(times, [](std::chrono::milliseconds time) { return qint64(time.count()); });
}

QList<std::chrono::milliseconds> readClocks(JsonFields &fields,
                                            const QList<std::chrono::milliseconds> &fallback)
{
    if (!fields.has("clocks"))
        return fallback;
    constexpr qint64 most = qint64(1) << 42; // Over a century, and safe to count in nanoseconds.
    QList<std::chrono::milliseconds> times;
    for (const auto &time : fields.array("clocks")) {
        JsonFields one(QJsonObject{{"clocks", time}});
        times << std::chrono::milliseconds(one.integer("clocks", 0, most));
        if (!one.status())
            fields.fail(one.status().error().message);
    }
    if (times.size() != fallback.size())
        fields.fail(Tr::tr("'clocks' needs a 'clock', and one time for each seat"));
    return fields.status() ? times : fallback;
}

} // namespace tf
