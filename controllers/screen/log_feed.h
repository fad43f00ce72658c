#pragma once

#include "controllers/table/table.h"

namespace tf {

/// Sends a window what the programs of its game print, whenever the gate lets it be read.
class LogFeed : public QObject
{
    Q_OBJECT

public:
    explicit LogFeed(Table &table);

    /// Whatever is new, or may be read now.
    void send();
    /// Opens a sealed log for the rest of the game, which counts as assistance.
    void unseal();

signals:
    void sent(const tf::Message &message);

private:
    Table &m_table;
    Host &m_host;
    ProgramGate &m_programs;
    LogInbox &m_inbox;
    bool m_wasSealed = false; ///< As the window was last told.
};

} // namespace tf
