#include "controllers/table/program_gate.h"

#include "model/base/text.h"
#include "model/match/match.h"

namespace tf {

bool keepsSecrets(const Match &match)
{
    return match.hasSecrets() && match.toMove() && !match.humansInPlay().isEmpty();
}

void ProgramGate::trust(const QStringList &commands)
{
    for (const QString &command : commands)
        m_trusted << command;
    forgetFailure();
}

bool ProgramGate::trusts(const QStringList &commands) const
{
    return m_trusted.contains(QSet(commands.begin(), commands.end()));
}

void ProgramGate::noteFailure(const QString &cause, Fault fault)
{
    m_failure = cause;
    m_fault = fault;
}

std::optional<BlockedProgram> ProgramGate::blockedIn(const Match &match) const
{
    const auto seat = match.toMove();
    if (!seat)
        return std::nullopt;
    const Player &player = match.setup().seats[*seat].player;
    if (!player.isProgram() || match.forcedAction()
        || (m_trusted.contains(player.command()) && m_failure.isEmpty()))
        return std::nullopt;
    return BlockedProgram{*seat, player.command(), sealsLog(match) ? discreetFailure() : m_failure};
}

bool ProgramGate::sealsLog(const Match &match) const
{
    return !m_isLogOpened && keepsSecrets(match);
}

QString ProgramGate::discreetFailure() const
{
    if (m_failure.isEmpty() || m_fault == Fault::CannotStart)
        return m_failure;
    if (m_fault == Fault::Exit)
        return Tr::tr("the program exited");
    return m_fault == Fault::NoAnswer ? Tr::tr("the program gave no answer in time")
                                      : Tr::tr("the program's answer was not a legal action");
}

} // namespace tf
