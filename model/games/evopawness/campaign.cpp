#include "model/games/evopawness/campaign.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/gauntlet/battle.h"

namespace tf::evopawness {
namespace {

class Battles final : public Campaign
{
public:
    Verdict judge(const Mission &mission, const SeatView &view,
                  const std::optional<Outcome> &outcome) const override
    {
        if (!outcome)
            return {};
        const bool isWon = outcome->winner() == mission.seat;
        const Board &board = ViewOf<EvoPawness>::unwrap(view).board;
        return {.state = isWon ? Verdict::State::Solved : Verdict::State::Failed,
                .why = outcome->reason,
                .needsRestart = true,
                .medal = isWon ? 1 : 0,
                .summary = mission.isFinal ? BattleResult::of(board, *outcome).text() : QString()};
    }
};

} // namespace

std::shared_ptr<const Campaign> makeCampaign()
{
    return std::make_shared<Battles>();
}

} // namespace tf::evopawness
