#include "model/bots/episode_batch.h"

#include "model/base/text.h"
#include "model/match/action_text.h"
#include "model/match/episode.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace tf {

EpisodeBatch::EpisodeBatch(Plan plan, Arrays arrays)
    : m_plan(std::move(plan)), m_arrays(arrays),
      m_encoding(m_plan.setup.game->encodings.at(m_plan.version)(m_plan.setup.rules)),
      m_lanes(m_plan.size), m_crew(std::min(m_plan.threads, m_plan.size))
{}

bool EpisodeBatch::Lane::allows(std::int64_t choice) const
{
    // Counting has no branch to mispredict, as finding has.
    return std::in_range<int>(choice) && std::ranges::count(choices, int(choice)) > 0;
}

template <class Work>
Status EpisodeBatch::forEachLane(Work work)
{
    m_crew.run(m_plan.size, [&](int index) {
        work(index);
        show(index);
    });
    if (std::ranges::any_of(m_lanes, [](const Lane &lane) { return !lane.position; }))
        return Error{Tr::tr("the opponent keeps ending the game before the learner's first turn")};
    return {};
}

Status EpisodeBatch::reset(Seed seed, const std::stop_token &stop)
{
    return forEachLane([&](int index) {
        m_lanes[index].seed = seed + Seed(index);
        deal(m_lanes[index], stop);
    });
}

Status EpisodeBatch::step(std::span<const std::int64_t> choices, const std::stop_token &stop)
{
    for (int index = 0; index < m_plan.size; ++index) {
        const Lane &lane = m_lanes[index];
        if (!lane.position)
            return Error{Tr::tr("no game is in play; call reset() first")};
        if (!m_plan.followsGymnasium && !lane.allows(choices[index]))
            return Episode::forbidden(choices[index]).at(Tr::tr("game %1").arg(index));
    }
    return forEachLane([&](int index) { advance(index, choices[index], stop); });
}

/// Skips the games in which the learner would get no turn, and leaves no position if they all are.
void EpisodeBatch::deal(Lane &lane, const std::stop_token &stop) const
{
    constexpr int mostDeals = 100;
    const Setup &setup = m_plan.setup;
    const auto size = Seed(m_plan.size);
    for (int deals = 0; deals < mostDeals; ++deals, lane.seed += size) {
        lane.position =
            setup.start ? setup.start->deal(lane.seed) : setup.game->start(setup.rules, lane.seed);
        lane.seat = m_plan.seat.value_or(int(lane.seed % Seed(setup.seats.size())));
        lane.draft.clear();
        lane.leads.assign(m_plan.rewardCount(), 0.0F);
        playOpponents(lane, stop);
        settle(lane, {});
        if (!lane.isOver)
            return;
    }
    lane.position.reset();
}

void EpisodeBatch::advance(int index, std::int64_t choice, const std::stop_token &stop)
{
    Lane &lane = m_lanes[index];
    const std::size_t count = lane.leads.size();
    const std::span rewards = m_arrays.rewards.subspan(index * count, count);
    std::ranges::fill(rewards, 0);
    m_arrays.done[index] = false;
    if (!lane.isOver) {
        if (m_plan.followsGymnasium && !lane.allows(choice)) {
            lane.position->resign(lane.seat);
        } else {
            lane.draft.push_back(int(choice));
            if (!m_encoding->play(*lane.position, *lane.view, lane.draft))
                return;
        }
        lane.draft.clear();
        playOpponents(lane, stop);
        settle(lane, rewards);
        m_arrays.done[index] = lane.isOver;
        if (!lane.isOver || m_plan.followsGymnasium)
            return;
    }
    lane.seed += Seed(m_plan.size);
    deal(lane, stop);
}

void EpisodeBatch::playOpponents(Lane &lane, const std::stop_token &stop) const
{
    Position &position = *lane.position;
    while (m_plan.opponent && position.player() != lane.seat && position.isIn(lane.seat)
           && !position.outcome()) {
        const int mover = position.player();
        const Thinking thinking{
            .nodes = m_plan.nodes, .seed = Random(lane.seed).branch(mover).next(), .stop = stop};
        const QString action =
            m_plan.opponent->think(*position.view(Viewer::atSeat(mover)), thinking).action;
        if (!position.play(normalizedAction(action)))
            position.resign(mover);
    }
}

/// Finds who is next and what each seat has earned. At a deal there are no rewards.
void EpisodeBatch::settle(Lane &lane, std::span<float> rewards) const
{
    const Position &position = *lane.position;
    const auto outcome = position.outcome();
    lane.isOver = outcome || (m_plan.opponent && !position.isIn(lane.seat));
    if (!m_plan.opponent && !lane.isOver)
        lane.seat = position.player();
    lane.view = position.view(Viewer::atSeat(lane.seat));
    for (std::size_t index = 0; index < lane.leads.size(); ++index) {
        std::optional<float> &lead = lane.leads[index];
        if (!lead)
            continue;
        const int seat = m_plan.opponent ? lane.seat : int(index);
        const bool hasEnded = outcome || !position.isIn(seat);
        float worth = 0;
        if (hasEnded)
            worth = outcome ? float(outcome->utility(seat)) : -1;
        else if (m_plan.hasDenseRewards)
            worth = m_encoding->lead(
                seat == lane.seat ? *lane.view : *position.view(Viewer::atSeat(seat)), seat);
        if (!rewards.empty())
            rewards[index] = worth - *lead;
        lead = hasEnded ? std::nullopt : std::optional(worth);
    }
}

void EpisodeBatch::show(int index)
{
    Lane &lane = m_lanes[index];
    const auto rowOf = [&](auto array) {
        const std::size_t size = array.size() / m_lanes.size();
        const std::span row = array.subspan(index * size, size);
        std::memset(row.data(), 0, row.size_bytes());
        return row;
    };
    m_arrays.toMove[index] = lane.seat;
    m_encoding->observe(*lane.view, lane.seat, lane.draft, rowOf(m_arrays.observations));
    lane.choices = lane.isOver ? std::vector<int>() : m_encoding->choices(*lane.view, lane.draft);
    const std::span mask = rowOf(m_arrays.masks);
    for (const int choice : lane.choices)
        mask[choice] = 1;
}

} // namespace tf
