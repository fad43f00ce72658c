#include "controllers/agents/bot_agent.h"

namespace tf {

ComputerAgent::Work BotAgent::prepare(const Question &question)
{
    Thinking thinking = question.limits;
    thinking.level = m_level;
    thinking.seed = context().botSeeds.next();
    return [thinking, view = question.view(),
            script = question.script](const Interruption &interruption) mutable {
        thinking.stop = interruption.stop;
        return Response{script ? script(*view) : view->think(thinking).action};
    };
}

} // namespace tf
