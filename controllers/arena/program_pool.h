#pragma once

#include "controllers/agents/program_slot.h"

#include <QList>

#include <vector>

namespace tf {

/// The entrants' programs on one thread. It keeps those that ask to stay alive between games.
class ProgramPool
{
public:
    /// The surroundings are by player.
    ProgramPool(const QList<OutsideBot::Surroundings> &surroundings, int mostWaiting);

    ProgramSlot &slotOf(int player) { return m_slots[player]; }
    /// Follows these players' game. Ends the programs that have waited longest, if too many wait.
    void endGame(const QList<int> &players);

private:
    std::vector<ProgramSlot> m_slots;
    QList<int> m_waiting; ///< The longest first.
    int m_mostWaiting;
};

} // namespace tf
