#include "controllers/agents/program_agent.h"

#include "controllers/agents/ai_thread.h"
#include "controllers/agents/program_slot.h"
#include "model/base/json.h"

namespace tf {

struct ProgramAgent::Running
{
    Running() = default;
    ~Running()
    {
        if (!bot || finished.isEmpty())
            return;
        bot->offerResult(finished);
        if (slot && bot->wantsToStayAlive())
            slot->waiting = std::move(bot);
    }
    Q_DISABLE_COPY_MOVE(Running)

    /// Takes the program that waits, or else starts one. Gives whether one was waiting.
    bool begin(const QString &command, const LogWriter &log, ProgramSlot *itsSlot)
    {
        slot = itsSlot;
        bot = slot ? std::move(slot->waiting) : nullptr;
        if (bot && bot->beginGame(log))
            return true;
        bot = std::make_unique<OutsideBot>(
            command, slot ? slot->surroundings : OutsideBot::Surroundings(), log);
        return false;
    }

    ProgramSlot *slot = nullptr;
    std::unique_ptr<OutsideBot> bot; ///< Those two are touched by the work alone,
    QJsonObject finished;            ///< and this by the agent alone, until both have let go.
};

ProgramAgent::ProgramAgent(QString command, AgentContext &context)
    : ComputerAgent(context), m_command(std::move(command)), m_running(std::make_shared<Running>())
{}

ProgramAgent::~ProgramAgent()
{
    // A process belongs to the thread that started it.
    if (context().thread)
        context().thread->dispose(std::move(m_running));
}

void ProgramAgent::conclude(const std::function<QJsonObject()> &position)
{
    m_running->finished = position();
}

ComputerAgent::Work ProgramAgent::prepare(const Question &question)
{
    QJsonObject position = question.position();
    position.insert("ms", qint64(question.limits.time.count()));
    return [running = m_running, command = m_command, log = context().logFor(question.seat),
            slot = context().slotFor ? context().slotFor(question.seat) : nullptr, position,
            past = question.limits.past, time = question.limits.time,
            allowances = question.allowances](const Interruption &interruption) mutable {
        std::unique_ptr<OutsideBot> &bot = running->bot;
        const auto startUp = bot ? std::chrono::milliseconds(0) : allowances.startUp;
        if (!bot && !past.isEmpty())
            position.insert("past", listJson(past, std::mem_fn(&PastGame::position)));
        if (!bot && running->begin(command, log, slot))
            position.insert("newGame", true);
        Response response =
            bot->ask(position, time + allowances.grace + startUp, interruption.isCancelled);
        response.untimed = startUp;
        // Its answer may yet come, and would be taken for that of the next question.
        if (!response.action)
            bot.reset();
        return response;
    };
}

} // namespace tf
