#include "controllers/arena/program_pool.h"

namespace tf {

ProgramPool::ProgramPool(const QList<OutsideBot::Surroundings> &surroundings, int mostWaiting)
    : m_mostWaiting(mostWaiting)
{
    for (const OutsideBot::Surroundings &each : surroundings)
        m_slots.push_back({each});
}

void ProgramPool::endGame(const QList<int> &players)
{
    for (const int player : players) {
        m_waiting.removeOne(player);
        if (m_slots[player].waiting)
            m_waiting << player;
    }
    while (m_waiting.size() > m_mostWaiting)
        m_slots[m_waiting.takeFirst()].waiting.reset();
}

} // namespace tf
