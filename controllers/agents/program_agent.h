#pragma once

#include "controllers/agents/computer_agent.h"

namespace tf {

/// Another program. It starts when it is first asked, and ends with the agent, unless it
/// has asked to stay alive and has a slot to wait in.
class ProgramAgent final : public ComputerAgent
{
public:
    ProgramAgent(QString command, AgentContext &context);
    ~ProgramAgent() override;
    Q_DISABLE_COPY_MOVE(ProgramAgent)

    void conclude(const std::function<QJsonObject()> &position) override;

private:
    struct Running;

    Work prepare(const Question &question) override;

    QString m_command;
    std::shared_ptr<Running> m_running;
};

} // namespace tf
