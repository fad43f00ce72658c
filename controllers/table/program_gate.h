#pragma once

#include "controllers/agents/response.h"
#include "controllers/client/messages.h"
#include "model/match/match.h"

#include <QSet>

namespace tf {

/// Whether a human is still playing a game in which something is hidden.
bool keepsSecrets(const Match &match);

/// Keeps another program from running until the user trusts its command, and after it has failed.
/// It also keeps the program's own words from a human whom they could tell its secrets.
class ProgramGate
{
public:
    /// Also lets a program that has failed try again.
    void trust(const QStringList &commands);
    bool trusts(const QStringList &commands) const;
    void distrustAll() { m_trusted.clear(); }

    void noteFailure(const QString &cause, Fault fault);
    void forgetFailure() { m_failure.clear(); }

    /// The program of the seat to move, if it is needed and may not run.
    std::optional<BlockedProgram> blockedIn(const Match &match) const;

    bool sealsLog(const Match &match) const;
    void setLogOpened(bool isOpened) { m_isLogOpened = isOpened; }

private:
    /// With nothing in it that the program wrote after reading a position.
    QString discreetFailure() const;

    QSet<QString> m_trusted;
    QString m_failure;
    Fault m_fault = Fault::BadAnswer;
    bool m_isLogOpened = false;
};

} // namespace tf
