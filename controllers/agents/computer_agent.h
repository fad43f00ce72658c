#pragma once

#include "controllers/agents/agent.h"

namespace tf {

/// An agent whose answer takes blocking work, which it does wherever its context says.
class ComputerAgent : public Agent
{
public:
    explicit ComputerAgent(AgentContext &context) : m_context(context) {}

    bool isAutomatic() const final { return true; }
    void ask(const Question &question, Reply reply) final;
    void hurry() final;
    void withdraw() final;

protected:
    /// How work learns that it should end early.
    struct Interruption
    {
        std::stop_token stop; ///< Stopped when it is hurried or cancelled.
        std::function<bool()> isCancelled;
    };
    /// It must own whatever it reads.
    using Work = std::function<Response(const Interruption &)>;

    virtual Work prepare(const Question &question) = 0;
    AgentContext &context() const { return m_context; }

private:
    static Response attempt(const Work &work, const Interruption &interruption);

    AgentContext &m_context;
};

} // namespace tf
