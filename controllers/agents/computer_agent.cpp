#include "controllers/agents/computer_agent.h"

#include "controllers/agents/ai_thread.h"

#include <exception>

namespace tf {

void ComputerAgent::ask(const Question &question, Reply reply)
{
    Work work = prepare(question);
    if (!m_context.thread) {
        reply(attempt(work, {question.limits.stop, m_context.isCancelled}));
        return;
    }
    m_context.thread->start(
        [work = std::move(work), reply = std::move(reply)](const AiThread::Job &job) {
            const Interruption interruption{job.stopToken(), [&job] { return job.isCancelled(); }};
            job.report([reply, response = attempt(work, interruption)] { reply(response); });
        });
}

void ComputerAgent::hurry()
{
    if (m_context.thread)
        m_context.thread->hurry();
}

void ComputerAgent::withdraw()
{
    if (m_context.thread)
        m_context.thread->cancel();
}

Response ComputerAgent::attempt(const Work &work, const Interruption &interruption)
{
    try {
        return work(interruption);
    } catch (const std::exception &failure) {
        return {Error{QString::fromLocal8Bit(failure.what())}};
    }
}

} // namespace tf
