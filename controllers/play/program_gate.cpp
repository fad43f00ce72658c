#include "controllers/play/program_gate.h"

namespace tf {

void ProgramGate::trust(const QStringList &commands)
{
    for (const QString &command : commands)
        m_trusted << command;
    forgetFailure();
}

std::optional<BlockedProgram> ProgramGate::blockedIn(const Match &match) const
{
    const auto seat = match.toMove();
    if (!seat)
        return std::nullopt;
    const Player &player = match.setup().seats[*seat].player;
    if (!player.isProgram() || match.forcedAction()
        || (m_trusted.contains(player.command) && m_failure.isEmpty()))
        return std::nullopt;
    return BlockedProgram{*seat, player.command, m_failure};
}

} // namespace tf
