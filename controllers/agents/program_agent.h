#pragma once

#include "controllers/agents/computer_agent.h"
#include "controllers/agents/outside_bot.h"

namespace tf {

/// Another program. It starts when it is first asked, and ends with the agent.
class ProgramAgent final : public ComputerAgent
{
public:
    ProgramAgent(QString command, AgentContext &context);
    ~ProgramAgent() override;
    Q_DISABLE_COPY_MOVE(ProgramAgent)

private:
    Work prepare(const Question &question) override;

    QString m_command;
    std::shared_ptr<std::optional<OutsideBot>> m_process; ///< Touched by the work alone.
};

} // namespace tf
