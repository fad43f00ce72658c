#pragma once

#include "controllers/agents/computer_agent.h"

namespace tf {

/// One of the game's own bots.
class BotAgent final : public ComputerAgent
{
public:
    BotAgent(Level level, AgentContext &context) : ComputerAgent(context), m_level(level) {}

private:
    Work prepare(const Question &question) override;

    Level m_level;
};

} // namespace tf
