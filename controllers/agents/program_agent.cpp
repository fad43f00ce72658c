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
    QJsonObject position = question.position();
    position.insert("ms", qint64(question.limits.time.count()));
    return [process = m_process, command = m_command, log = context().logFor(question.seat),
            position, time = question.limits.time,
            allowances = question.allowances](const Interruption &interruption) {
        const auto startUp = *process ? std::chrono::milliseconds(0) : allowances.startUp;
        if (!*process)
            process->emplace(command, log);
        Response response =
            (*process)->ask(position, time + allowances.grace + startUp, interruption.isCancelled);
        response.untimed = startUp;
        // Its answer may yet come, and would be taken for that of the next question.
        if (!response.action)
            process->reset();
        return response;
    };
}

} // namespace tf
