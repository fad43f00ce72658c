#pragma once

#include "model/bots/bot.h"
#include "model/bots/crew.h"
#include "model/core/encoding.h"
#include "model/match/setup.h"

namespace tf {

/// Many episodes that take a step together, and write what a learner sees into shared arrays. For
/// speed they keep no history. Each goes by its own seed, so the threads make no difference.
class EpisodeBatch
{
public:
    struct Plan
    {
        Setup setup; ///< Of a game that is not over.
        int size = 1;
        int version = 0;
        int threads = 1;
        /// With one, the learner has one seat of each game. Otherwise it has them all.
        std::optional<Bot> opponent;
        std::optional<qint64> nodes;
        std::optional<int> seat; ///< Otherwise the learner's seat goes round with the seed.
        bool hasDenseRewards = false;
        /// As Gymnasium has it: a finished game is shown for one step, and a choice that the mask
        /// forbids loses the game.
        bool followsGymnasium = false;

        /// For each game.
        int rewardCount() const { return opponent ? 1 : int(setup.seats.size()); }
    };

    /// Each has a row for each game, and must outlive the batch.
    struct Arrays
    {
        std::span<float> observations;
        std::span<std::int8_t> masks;
        std::span<std::int32_t> toMove;
        std::span<float> rewards;
        std::span<bool> done;
    };

    /// It must be reset before its first step.
    EpisodeBatch(Plan plan, Arrays arrays);

    /// Game i begins from the seed plus i, and each time that it ends adds the batch's size.
    Status reset(Seed seed, const std::stop_token &stop);
    /// Takes a choice for each game. If one is forbidden, nothing changes.
    Status step(std::span<const std::int64_t> choices, const std::stop_token &stop);

private:
    /// One game after another. Threads write to their own, which therefore share no cache line.
    struct alignas(64) Lane
    {
        Seed seed = 0;
        std::unique_ptr<Position> position;
        std::shared_ptr<const SeatView> view; ///< Of the seat.
        int seat = 0;                         ///< For which the learner chooses next.
        bool isOver = false;
        std::vector<int> draft;
        std::vector<int> choices;
        /// For each reward, until its seat's game has ended.
        std::vector<std::optional<float>> leads;

        bool allows(std::int64_t choice) const;
    };

    template <class Work>
    Status forEachLane(Work work);
    void deal(Lane &lane, const std::stop_token &stop) const;
    void advance(int index, std::int64_t choice, const std::stop_token &stop);
    void playOpponents(Lane &lane, const std::stop_token &stop) const;
    void settle(Lane &lane, std::span<float> rewards) const;
    void show(int index);

    Plan m_plan;
    Arrays m_arrays;
    std::unique_ptr<const Encoding> m_encoding;
    std::vector<Lane> m_lanes;
    Crew m_crew;
};

} // namespace tf
