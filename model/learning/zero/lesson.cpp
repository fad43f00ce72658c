#include "model/learning/zero/lesson.h"

#include <functional>
#include <numeric>

namespace tf::zero {

Lesson Lesson::of(const learning::Input &input, std::span<const ActionTraits> actions,
                  std::span<const float> policy, float utility)
{
    Lesson lesson{.utility = utility};
    for (const int side : {0, 1}) {
        Q_ASSERT(input.active[side].size() <= mostFeatures);
        lesson.features[side].fill(unused);
        std::ranges::copy(input.active[side], lesson.features[side].begin());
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
    lesson.actions.fill({unused, unused, unused, unused});
    for (std::size_t place = 0; place < kept.size(); ++place) {
        lesson.actions[place] = actions[kept[place]];
        lesson.policy[place] = policy[kept[place]] / total;
    }
    return lesson;
}

void blendInHindsight(std::span<Lesson> lessons, std::span<const int> seats, float result)
{
    constexpr float lambda = 0.85F;
    float later = result;
    for (std::size_t at = lessons.size(); at-- > 0;) {
        lessons[at].utility += lambda * (discount * later - lessons[at].utility);
        later = at > 0 && seats[at - 1] == seats[at] ? lessons[at].utility : -lessons[at].utility;
    }
}

} // namespace tf::zero
