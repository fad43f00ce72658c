#include "model/core/bot.h"

#include "model/core/spelling.h"
#include "model/core/text.h"

#include <algorithm>

namespace tf {

QString levelId(Level level)
{
    constexpr std::array ids{"novice", "casual", "skilled", "master"};
    return ids.at(std::size_t(level));
}

QString levelName(Level level)
{
    const std::array names{Tr::tr("Novice"), Tr::tr("Casual"), Tr::tr("Skilled"), Tr::tr("Master")};
    return names.at(std::size_t(level));
}

Expected<Level> parseLevel(const QString &id)
{
    for (const Level level : allLevels) {
        if (levelId(level) == id.trimmed().toLower())
            return level;
    }
    return Error{
        Tr::tr("unknown level %1; the levels are novice, casual, skilled, master").arg(quoted(id))
        + spellingHint(id)};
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
    constexpr qint64 nodesBetweenChecks = 256;
    m_isSpent = m_thinking.stop.stop_requested() || usedShare() >= 1;
    m_nextCheck = m_nodes + nodesBetweenChecks;
    if (m_thinking.nodes)
        m_nextCheck = std::min(m_nextCheck, *m_thinking.nodes);
}

} // namespace tf
