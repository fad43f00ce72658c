#include "model/core/bot.h"

#include "model/base/spelling.h"
#include "model/base/text.h"

#include <QStringList>

#include "model/base/json.h"
#include "model/base/seed.h"
#include <algorithm>

namespace tf {

namespace {

QString numberedId(Level level)
{
    return QString("level:%1").arg(int(level));
}

qsizetype placeAmongNamed(Level level)
{
    return std::ranges::find(namedLevels, level) - namedLevels.begin();
}

} // namespace

QString levelId(Level level)
{
    return QStringList{"novice", "casual", "skilled", "master"}.value(placeAmongNamed(level),
                                                                      numberedId(level));
}

QString levelName(Level level)
{
    const QStringList names{Tr::tr("Novice"), Tr::tr("Casual"), Tr::tr("Skilled"),
                            Tr::tr("Master")};
    return names.value(placeAmongNamed(level), Tr::tr("Level %1").arg(int(level)));
}

Expected<Level> parseLevel(const QString &id)
{
    const QString word = id.simplified().toLower().replace(": ", ":");
    for (const Level level : allLevels) {
        if (word == levelId(level) || word == numberedId(level))
            return level;
    }
    return Error{Tr::tr("unknown level %1; the levels are novice, casual, skilled, master and "
                        "level:1 to level:10")
                     .arg(quoted(id))
                 + spellingHint(id)};
}

Expected<Thinking> readThinking(JsonFields &request)
{
    constexpr qint64 msPerDay = 86'400'000;
    constexpr qint64 mostNodes = 1'000'000'000'000;

    Thinking thinking;
    thinking.time =
        std::chrono::milliseconds(request.integer("ms", 0, msPerDay, thinking.time.count()));
    thinking.seed = request.seed("seed", freshSeed());
    if (request.has("nodes"))
        thinking.nodes = request.integer("nodes", 1, mostNodes);
    thinking.threads = int(request.integer("threads", 1, mostThreads, 1));
    if (!request.status())
        return request.status().error();
    return thinking;
}

double Budget::usedShare() const
{
    if (m_thinking.nodes)
        return std::min(1.0, double(m_nodes) / double(*m_thinking.nodes));
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - m_start;
    return elapsed >= m_thinking.time ? 1.0 : elapsed / m_thinking.time;
}

void Budget::check()
{
    constexpr qint64 nodesBetweenChecks = 64;
    m_isSpent = m_thinking.stop.stop_requested() || usedShare() >= 1;
    m_nextCheck = m_nodes + nodesBetweenChecks;
    if (m_thinking.nodes)
        m_nextCheck = std::min(m_nextCheck, *m_thinking.nodes);
}

} // namespace tf
