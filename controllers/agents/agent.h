#pragma once

#include "controllers/agents/allowances.h"
#include "controllers/agents/log_filter.h"
#include "controllers/agents/response.h"
#include "model/match/setup.h"

#include <functional>

namespace tf {

class AiThread;
struct ProgramSlot;

/// Decides for a bot in a set game. It may take a moment, and must own whatever it reads.
using Script = std::function<QString(const SeatView &)>;

/// What is asked of the seat to move. It lasts for one call, and shows only that seat's view.
struct Question
{
    int seat = 0;
    const PublicSetup &setup;
    std::function<std::shared_ptr<const SeatView>()> view;
    /// As the protocol puts it to another program.
    std::function<QJsonObject()> position;
    Thinking limits; ///< Their time is what is left of the turn.
    Allowances allowances;
    Script script;
};

/// Whoever decides for one seat: a human, a bot or another program.
class Agent
{
public:
    using Reply = std::function<void(const Response &response)>;

    virtual ~Agent() = default;

    /// Whether it answers by itself. A human's action reaches the host through a client.
    virtual bool isAutomatic() const = 0;
    /// Replies at most once: during this call, or later on the same thread.
    virtual void ask(const Question &question, Reply reply) = 0;
    /// Asks for the best that it has found so far.
    virtual void hurry() = 0;
    /// After this, the open question gets no reply.
    virtual void withdraw() = 0;
    /// The game is over. It may read the finished position during this call.
    virtual void conclude(const std::function<QJsonObject()> &) {}
};

/// What the agents of one host share.
struct AgentContext
{
    Random botSeeds{0};
    AiThread *thread = nullptr;                ///< With none, they think on the host's own thread,
    std::function<bool()> isCancelled;         ///< and give up once this says so.
    std::function<LogWriter(int seat)> logFor; ///< Needed if a program is to play.
    /// For a host with no thread. Without it, a program is started as it is, and ends with its
    /// game.
    std::function<ProgramSlot *(int seat)> slotFor;
};

/// The context must outlive the agent.
std::unique_ptr<Agent> makeAgent(const Player &player, AgentContext &context);

} // namespace tf
