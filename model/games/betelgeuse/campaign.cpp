#include "model/games/betelgeuse/campaign.h"

#include "model/core/game_adapter.h"
#include "model/core/start.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/campaign/goal_text.h"
#include "model/games/betelgeuse/campaign/solver.h"

namespace tf::betelgeuse {

namespace {

State firstStateOf(const Mission &mission)
{
    if (mission.start.isEmpty())
        return State::initial(mission.rules, mission.seed);
    const auto dealt = Start::read(*mission.game, mission.rules, mission.start)->deal(mission.seed);
    return *Betelgeuse::stateFrom(mission.rules, dealt->wholeView(), dealt->player(), mission.seed);
}

class SkyCampaign final : public Campaign
{
public:
    Verdict judge(const Mission &mission, const SeatView &seatView,
                  const std::optional<Outcome> &outcome) const override
    {
        const View &view = ViewOf<Betelgeuse>::unwrap(seatView);
        const Goal goal = *Goal::of(mission);
        const GoalText text(goal, mission);
        const Verdict::State state = goal.stateIn(view, outcome);
        return {.state = state,
                .why = text.standing(view, state, outcome),
                .needsRestart = true,
                .medal = goal.medalIn(view, state),
                .marks = text.marks(view)};
    }

    Status check(const Mission &mission) const override
    {
        const auto goal = Goal::of(mission);
        if (!goal)
            return goal.error();
        const State first = firstStateOf(mission);
        for (const int star : goal->keep) {
            if (first.sky.stars[star].owner != mission.seat)
                return Error{
                    Tr::tr("star %1 cannot be kept, as it is not the player's at the start")
                        .arg(star + 1)};
        }
        const View view = View::of(first, Viewer::spectator());
        if (const auto ally = goal->lostAlly(view))
            return Error{Tr::tr("seat %1 cannot be spared, as it is out already").arg(*ally)};
        if (!goal->lasts && !goal->terms.isEmpty() && goal->terms.areMetBy(mission.seat, view))
            return Error{Tr::tr("it is met at the start")};
        return {};
    }

    QString task(const Mission &mission) const override
    {
        return mission.goal.isEmpty() ? QString() : GoalText(*Goal::of(mission), mission).task();
    }

    QStringList medals(const Mission &mission) const override
    {
        return GoalText(*Goal::of(mission), mission).medals();
    }

    QStringList solve(const Mission &mission, Seed seed, int attempts) const override
    {
        return solveMission(mission, *Goal::of(mission), firstStateOf(mission), seed, attempts);
    }
};

} // namespace

std::shared_ptr<const Campaign> makeCampaign()
{
    return std::make_shared<SkyCampaign>();
}

} // namespace tf::betelgeuse
