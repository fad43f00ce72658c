#pragma once

#include "controllers/agents/computer_agent.h"
#include "model/base/memo.h"

namespace tf {

/// One of the game's own bots.
class BotAgent final : public ComputerAgent
{
public:
    BotAgent(Player player, AgentContext &context)
        : ComputerAgent(context), m_player(std::move(player))
    {}

private:
    Work prepare(const Question &question) override;

    Player m_player;
    std::shared_ptr<Memo> m_memo = std::make_shared<Memo>();
};

} // namespace tf
