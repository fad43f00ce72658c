#include "model/games/battleship/bots/crowding.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace tf::battleship {
namespace {

/// Made anew for each message, so it stays off the heap for a sea of the usual size.
using Scratch = QVarLengthArray<double, 256>;

/// Where one ship of a squadron lies, summed so that any rectangle can be asked about at once.
class PlacementSums
{
public:
    PlacementSums(const Knowledge::Squadron &squadron, const Scratch &weights, const Rules &rules)
        : m_length(squadron.length), m_width(rules.width), m_height(rules.height)
    {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (auto &sums : m_sums)
            sums.resize(qsizetype(m_width + 1) * (m_height + 1), 0.0);
        for (qsizetype index = 0; index < weights.size(); ++index) {
            const Ship &ship = squadron.untouched[index];
            m_sums[ship.isVertical][slot(ship.at.x() + 1, ship.at.y() + 1)] =
                weights[index] / total;
        }
        for (auto &sums : m_sums) {
            for (int y = 1; y <= m_height; ++y) {
                for (int x = 1; x <= m_width; ++x)
                    sums[slot(x, y)] +=
                        sums[slot(x - 1, y)] + sums[slot(x, y - 1)] - sums[slot(x - 1, y - 1)];
            }
        }
    }

    /// The mean of the contact between it and this ship, where an overlap counts as nothing.
    double roomFor(const Ship &ship, Contact contact) const
    {
        const QRect hull = ship.rect();
        const double overlap = contact.side == 0 ? 0 : chanceIn(hull);
        if (contact == Contact())
            return 1 - overlap;
        const double close = chanceIn(hull.adjusted(-1, -1, 1, 1));
        if (contact == Contact{0, 0})
            return 1 - close;
        const double beside = chanceIn(hull.adjusted(-1, 0, 1, 0))
                              + chanceIn(hull.adjusted(0, -1, 0, 1)) - chanceIn(hull);
        return 1 - close + contact.corner * (close - beside) + contact.side * (beside - overlap);
    }

private:
    qsizetype slot(int x, int y) const { return qsizetype(y) * (m_width + 1) + x; }

    double chanceIn(const QRect &area) const
    {
        return startsIn(m_sums[0], area.adjusted(1 - m_length, 0, 0, 0))
               + startsIn(m_sums[1], area.adjusted(0, 1 - m_length, 0, 0));
    }

    double startsIn(const Scratch &sums, const QRect &area) const
    {
        const int left = std::max(0, area.left());
        const int top = std::max(0, area.top());
        const int right = std::min(m_width, area.right() + 1);
        const int bottom = std::min(m_height, area.bottom() + 1);
        return sums[slot(right, bottom)] - sums[slot(left, bottom)] - sums[slot(right, top)]
               + sums[slot(left, top)];
    }

    int m_length;
    int m_width;
    int m_height;
    std::array<Scratch, 2> m_sums; ///< Horizontal, then vertical.
};

/// Belief propagation between untouched ships. Ships of one squadron share their messages.
class BeliefPropagation
{
public:
    BeliefPropagation(const Knowledge &known, const Prior &prior, const Explanation &explanation)
        : m_known(known), m_contact(prior.contact.under(known.rules.touching)),
          m_counts(explanation.unused)
    {
        for (const auto &squadron : known.squadrons) {
            m_room.emplace_back(known.squadrons.size(),
                                std::vector(squadron.untouched.size(), 1.0));
            std::vector<double> &alone = m_alone.emplace_back();
            alone.reserve(squadron.untouched.size());
            for (const Ship &ship : squadron.untouched)
                alone.push_back(prior.weightAmong(ship, known.wrecks));
        }
    }

    /// Works out again how much room one ship of `other` leaves to each place of one of `own`.
    void pass(std::size_t other, std::size_t own)
    {
        // Never quite zero: the method is approximate, so it proves nothing.
        constexpr double leastRoom = 0.02;

        if (m_counts[other] - (own == other ? 1 : 0) <= 0)
            return;
        const PlacementSums placements(m_known.squadrons[other], weightsOf(other, own),
                                       m_known.rules);
        const auto &places = m_known.squadrons[own].untouched;
        for (std::size_t place = 0; place < places.size(); ++place)
            m_room[own][other][place] =
                std::max(leastRoom, placements.roomFor(places[place], m_contact));
    }

    /// What all the other ships, but for one of the squadron `ignored`, leave to a ship of `own`.
    Scratch weightsOf(std::size_t own, std::optional<std::size_t> ignored = {}) const
    {
        Scratch weights(m_alone[own].begin(), m_alone[own].end());
        for (std::size_t other = 0; other < m_room.size(); ++other) {
            for (int ships = m_counts[other] - int(other == own) - int(other == ignored); ships > 0;
                 --ships)
                std::ranges::transform(weights, m_room[own][other], weights.begin(),
                                       std::multiplies());
        }
        return weights;
    }

private:
    const Knowledge &m_known;
    Contact m_contact;
    std::array<std::uint8_t, longestSide> m_counts;
    PlacementWeights m_alone;
    std::vector<PlacementWeights> m_room;
};

} // namespace

PlacementWeights crowdingWeights(const Knowledge &known, const Prior &prior,
                                 const Explanation &likeliest, Budget &budget)
{
    constexpr std::size_t rounds = 2;
    const std::size_t count = known.squadrons.size();
    BeliefPropagation crowd(known, prior, likeliest);
    for (std::size_t step = 0;
         step < rounds * count * count && !budget.isSpent() && budget.usedShare() < 0.4; ++step) {
        crowd.pass(step / count % count, step % count);
        budget.spend(2 * qint64(known.rules.area()));
    }
    PlacementWeights weights;
    for (std::size_t squadron = 0; squadron < count; ++squadron) {
        const Scratch found = crowd.weightsOf(squadron);
        weights.emplace_back(found.begin(), found.end());
    }
    return weights;
}

} // namespace tf::battleship
