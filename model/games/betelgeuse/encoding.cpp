#include "model/games/betelgeuse/encoding.h"

#include "model/core/encoding_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/rules/diagram.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace tf::betelgeuse {
namespace {

/// A launch is three choices: a star, another star, and so many quarters of the garrison. The last
/// choice of all ends the turn.
class SkyEncoding final : public EncodingOf<Betelgeuse>
{
public:
    /// Rules under which all stars are alike keep the narrower rows that learners were built on.
    explicit SkyEncoding(const Rules &rules)
        : m_rules(rules),
          m_columns(rules.defenceSpread > 0 || rules.growth > 0 ? FeatureCount : Defence)
    {}

    std::vector<int> shape() const override { return {m_rules.stars, m_columns}; }
    int choiceCount() const override { return endChoice() + 1; }

    void observe(const SeatView &seatView, int seat, Draft draft,
                 std::span<float> observation) const override
    {
        const View &view = unwrap(seatView);
        const std::vector<Arrivals> arrivals = arrivalsIn(view, seat);
        const auto everywhere = commonFeatures(view, seat);
        for (int star = 0; star < m_rules.stars; ++star) {
            const auto row = observation.subspan(std::size_t(star) * m_columns, m_columns);
            describe(view, star, seat, row);
            std::ranges::transform(arrivals[star], row.begin() + Fleets, strength);
            std::ranges::copy(everywhere, row.begin() + Everywhere);
            if (draft.empty())
                continue;
            row[IsSource] = float(star == draft[0]);
            row[IsTarget] = float(draft.size() > 1 && star == draft[1]);
            row[Journey] = squashed(travelTime(view.stars[draft[0]].place, view.stars[star].place),
                                    typicalWait);
        }
    }

    std::vector<int> choices(const SeatView &seatView, Draft draft) const override
    {
        const View &view = unwrap(seatView);
        std::vector<int> numbers;
        if (draft.size() == 2) {
            numbers.resize(quarters);
            std::iota(numbers.begin(), numbers.end(), m_rules.stars);
            return numbers;
        }
        numbers.reserve(m_rules.stars + 1);
        const bool mayOrder = view.ordersGiven.value_or(0) < mostOrders;
        for (int index = 0; index < m_rules.stars && mayOrder; ++index) {
            const SeenStar &star = view.stars[index];
            if (draft.empty() ? star.owner == view.toMove && star.ships > 0 : index != draft[0])
                numbers.push_back(index);
        }
        if (draft.empty())
            numbers.push_back(endChoice());
        return numbers;
    }

    float lead(const SeatView &view, int seat) const override
    {
        return territoryLead(unwrap(view), seat);
    }

    QString diagram(const SeatView &view) const override { return diagramOf(unwrap(view)); }

private:
    static constexpr int quarters = 4;
    static constexpr int horizons = 5; ///< This turn, the next, within 3, within 7, and later.
    static constexpr int typicalWait = 5;
    enum Feature {
        X,
        Y,
        Owners,
        InSight = Owners + mostPlayers,
        Production,
        Ships,
        Freshness,
        IsGiant,
        IsSource,
        IsTarget,
        Journey,
        Fleets,
        Everywhere = Fleets + 2 * horizons,
        Defence = Everywhere + 5,
        Grown,
        FeatureCount
    };
    /// The seat's own ships that are bound for a star, by horizon, and then those of the others.
    using Arrivals = std::array<int, Everywhere - Fleets>;

    std::optional<Action> actionOf(const View &view, Draft draft) const override
    {
        if (draft.front() == endChoice())
            return End{};
        if (draft.size() < 3)
            return std::nullopt;
        const int garrison = *view.stars[draft[0]].ships;
        const int share = draft[2] - m_rules.stars + 1;
        return Launch{draft[0], draft[1], (garrison * share + quarters - 1) / quarters};
    }

    static float strength(int ships) { return squashed(ships, 50); }
    int endChoice() const { return m_rules.stars + quarters; }

    std::vector<Arrivals> arrivalsIn(const View &view, int seat) const
    {
        std::vector<Arrivals> arrivals(m_rules.stars);
        for (const Fleet &fleet : view.fleets) {
            const auto wait = unsigned(std::max(0, fleet.arrival - view.turn));
            const int horizon = std::min(int(std::bit_width(wait)), horizons - 1);
            arrivals[fleet.to][horizon + (fleet.owner == seat ? 0 : horizons)] += fleet.ships;
        }
        return arrivals;
    }

    std::array<float, Defence - Everywhere> commonFeatures(const View &view, int seat) const
    {
        auto rivals = view.points;
        rivals[seat] = 0;
        return {shareOf(view.turn, m_rules.turnLimit),
                shareOf(view.turn % m_rules.productionCycle, m_rules.productionCycle),
                shareOf(view.points[seat], m_rules.hold),
                shareOf(std::ranges::max(rivals), m_rules.hold), float(view.toMove == seat)};
    }

    void describe(const View &view, int index, int seat, std::span<float> row) const
    {
        const SeenStar &star = view.stars[index];
        const int span = std::max(m_rules.width, m_rules.height);
        row[X] = shareOf(star.place.x(), span);
        row[Y] = shareOf(star.place.y(), span);
        if (star.owner != neutral)
            row[Owners + (star.owner - seat + m_rules.players) % m_rules.players] = 1;
        row[IsGiant] = float(index == m_rules.giant());
        row[InSight] = float(star.isInSight());
        if (m_columns > Defence) {
            row[Defence] = float(star.defence);
            row[Grown] = shareOf(star.grown, m_rules.growth);
        }
        if (!star.isInSight() && !star.sighting)
            return;
        const Sighting latest = star.isInSight()
                                    ? Sighting{view.turn, star.owner, *star.ships, star.production}
                                    : *star.sighting;
        row[Production] =
            squashed(latest.production.value_or(0), std::max(1, m_rules.productionMax));
        row[Ships] = strength(latest.ships);
        row[Freshness] = 1 - squashed(std::max(0, view.turn - latest.turn), typicalWait);
    }

    Rules m_rules;
    int m_columns;
};

} // namespace

float territoryLead(const View &view, int seat)
{
    std::array<int, mostPlayers> stars{};
    for (const SeenStar &star : view.stars) {
        if (star.owner != neutral)
            ++stars[star.owner];
    }
    const auto leadIn = [seat](std::array<int, mostPlayers> counts, int most) {
        const int own = std::exchange(counts[seat], 0);
        return shareOf(own, most) - shareOf(std::ranges::max(counts), most);
    };
    const float inStars = leadIn(stars, view.rules.stars);
    return view.rules.hold > 0 ? (inStars + leadIn(view.points, view.rules.hold)) / 2 : inStars;
}

std::unique_ptr<Encoding> makeEncoding(const RuleSet &set)
{
    return std::make_unique<SkyEncoding>(Rules::from(set));
}

} // namespace tf::betelgeuse
