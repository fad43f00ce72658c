#pragma once

#include "controllers/agents/log_inbox.h"
#include "controllers/table/host.h"
#include "controllers/table/program_gate.h"

namespace tf {

/// Sends a window what the programs of its game print, whenever the gate lets it be read.
class LogFeed : public QObject
{
    Q_OBJECT

public:
    LogFeed(Host &host, ProgramGate &programs, LogInbox &inbox);

    /// Opens a sealed log for the rest of the game, which counts as assistance.
    void unseal();

signals:
    void sent(const tf::Message &message);

private:
    void send();

    Host &m_host;
    ProgramGate &m_programs;
    LogInbox &m_inbox;
    bool m_wasSealed = false; ///< As the window was last told.
};

} // namespace tf
