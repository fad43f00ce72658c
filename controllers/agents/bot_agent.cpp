#include "controllers/agents/bot_agent.h"

#include "model/bots/bot.h"

namespace tf {

ComputerAgent::Work BotAgent::prepare(const Question &question)
{
    Thinking thinking = question.limits;
    thinking.seed = context().botSeeds.next();
    thinking.memo = m_memo;
    return [thinking, player = m_player, game = question.setup.game, rules = question.setup.rules,
            view = question.view(),
            script = question.script](const Interruption &interruption) mutable {
        thinking.stop = interruption.stop;
        const auto bot = Bot::of(player, *game, rules);
        if (!bot)
            return Response{bot.error(), Fault::CannotStart};
        return Response{script ? script(*view) : bot->think(*view, thinking).action};
    };
}

} // namespace tf
