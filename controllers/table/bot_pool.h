#pragma once

#include "controllers/agents/ai_thread.h"

#include <QList>
#include <QObject>

#include <memory>
#include <vector>

namespace tf {

class Host;

/// A few threads that the bots of many tables take turns on, one action at a time.
class BotPool : public QObject
{
public:
    explicit BotPool(int threads);

    /// Whether the host's bot may think now. If not, the host is told to proceed once it may.
    bool lend(Host &host);
    /// The host has no thought under way, and wants none for now.
    void takeBack(const Host *host);
    bool isWaiting(const Host &host) const { return m_waiting.contains(&host); }

private:
    struct Loan
    {
        std::unique_ptr<AiThread> thread = std::make_unique<AiThread>();
        const Host *host = nullptr;
    };

    std::vector<Loan> m_loans;
    QList<Host *> m_waiting; ///< The earliest first.
};

} // namespace tf
