#include "controllers/agents/program_agent.h"

#include "controllers/agents/ai_thread.h"

namespace tf {

ProgramAgent::ProgramAgent(QString command, AgentContext &context)
    : ComputerAgent(context), m_command(std::move(command)),
      m_process(std::make_shared<std::optional<OutsideBot>>())
{}

ProgramAgent::~ProgramAgent()
{
    // A process belongs to the thread that started it.
    if (context().thread)
        context().thread->dispose(std::move(m_process));
}

ComputerAgent::Work ProgramAgent::prepare(const Question &question)
{
    return [process = m_process, command = m_command, position = question.toJson(),
            limit = question.limits().time + question.grace()](const Interruption &interruption) {
        if (!*process)
            process->emplace(command);
        auto action = (*process)->ask(position, limit, interruption.isCancelled);
        // Its answer may yet come, and would be taken for that of the next question.
        if (!action)
            process->reset();
        return action;
    };
}

} // namespace tf
