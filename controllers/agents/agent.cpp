#include "controllers/agents/agent.h"

#include "controllers/agents/bot_agent.h"
#include "controllers/agents/program_agent.h"

namespace tf {

namespace {

class HumanAgent final : public Agent
{
public:
    bool isAutomatic() const override { return false; }
    void ask(const Question &, Reply) override {}
    void hurry() override {}
    void withdraw() override {}
};

} // namespace

std::unique_ptr<Agent> makeAgent(const Player &player, AgentContext &context)
{
    if (player.isBot())
        return std::make_unique<BotAgent>(player, context);
    if (player.isProgram())
        return std::make_unique<ProgramAgent>(player.command(), context);
    return std::make_unique<HumanAgent>();
}

} // namespace tf
