#include "model/learning/zero/training_sample.h"

#include <functional>
#include <numeric>

namespace tf::zero {

TrainingSample TrainingSample::of(const learning::Input &input,
                                  std::span<const ActionTraits> actions,
                                  std::span<const float> policy, float utility)
{
    TrainingSample sample{.utility = utility};
    for (const int side : {0, 1}) {
        Q_ASSERT(input.active[side].size() <= mostFeatures);
        sample.features[side].fill(unused);
        std::ranges::copy(input.active[side], sample.features[side].begin());
    }
    std::vector<int> kept(actions.size());
    std::iota(kept.begin(), kept.end(), 0);
    if (kept.size() > mostActions) {
        std::ranges::sort(kept, std::greater(), [&](int action) { return policy[action]; });
        kept.resize(mostActions);
    }
    float total = 0;
    for (const int action : kept)
        total += policy[action];
    sample.actions.fill({unused, unused, unused, unused});
    for (std::size_t place = 0; place < kept.size(); ++place) {
        sample.actions[place] = actions[kept[place]];
        sample.policy[place] = policy[kept[place]] / total;
    }
    return sample;
}

void applyTdLambda(std::span<TrainingSample> samples, std::span<const int> seats, float result)
{
    constexpr float lambda = 0.85F;
    float later = result;
    for (std::size_t at = samples.size(); at-- > 0;) {
        samples[at].utility += lambda * (discount * later - samples[at].utility);
        later = at > 0 && seats[at - 1] == seats[at] ? samples[at].utility : -samples[at].utility;
    }
}

} // namespace tf::zero
