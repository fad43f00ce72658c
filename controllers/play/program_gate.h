#pragma once

#include "controllers/client/messages.h"
#include "model/match/match.h"

#include <QSet>

namespace tf {

/// Keeps another program from running until the user trusts its command, and after it has failed.
class ProgramGate
{
public:
    /// Also lets a program that has failed try again.
    void trust(const QStringList &commands);
    void distrustAll() { m_trusted.clear(); }

    void noteFailure(const QString &cause) { m_failure = cause; }
    void forgetFailure() { m_failure.clear(); }

    /// The program of the seat to move, if it is needed and may not run.
    std::optional<BlockedProgram> blockedIn(const Match &match) const;

private:
    QSet<QString> m_trusted;
    QString m_failure;
};

} // namespace tf
