#include "model/core/encoding_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/appraisal.h"
#include "model/games/betelgeuse/encoding.h"
#include "model/games/betelgeuse/rules/diagram.h"
#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// The sums that a player would do before giving an order.
class Survey
{
public:
    Survey(const View &view, int seat)
        : m_situation(Situation::of(view, seat)), m_routes(m_situation.sky),
          m_appraisal(view.rules, m_routes)
    {
        m_appraisal.appraise(m_situation);
    }
    Q_DISABLE_COPY_MOVE(Survey)
    ~Survey() = default;

    const Situation &situation() const { return m_situation; }
    const Appraisal &appraisal() const { return m_appraisal; }
    int trip(int from, int to) const
    {
        return std::min(m_routes.trip(from, to), m_appraisal.horizon());
    }
    /// To take or hold the star about nine times in ten. It is 0 if the star is safe.
    int shipsNeeded(int from, int to) const
    {
        if (m_appraisal.purposeOf(to, trip(from, to)) == Purpose::Regroup)
            return 0;
        return std::max(0, m_appraisal.shipsNeeded(to, trip(from, to), {.deviations = 1.3}));
    }

private:
    Situation m_situation;
    Routes m_routes;
    Appraisal m_appraisal;
};

/// The seat's stars that have ships are asked in turn. One choice launches a fleet from the star
/// that is asked, which is asked again while it has ships. The last choice keeps them at home.
class StarByStarEncoding final : public EncodingOf<Betelgeuse>
{
public:
    explicit StarByStarEncoding(const Rules &rules) : m_rules(rules) {}

    std::vector<int> shape() const override { return {m_rules.stars, columns}; }
    int choiceCount() const override { return stayChoice() + 1; }

    void observe(const SeatView &seatView, int seat, Draft draft,
                 std::span<float> observation) const override
    {
        const View &view = unwrap(seatView);
        const Survey survey(view, seat);
        const int source = view.toMove == seat ? sourceOf(view, draft.size()) : noStar;
        std::vector<Row> rows(m_rules.stars);
        for (int star = 0; star < m_rules.stars; ++star) {
            rows[star].star = describe(survey, star);
            if (source != noStar)
                rows[star].flight = describeFlight(survey, source, star);
        }
        for (const Fleet &fleet : view.fleets) {
            StarColumns &goal = rows[fleet.to].star;
            (fleet.owner == seat ? goal.ownInbound : goal.rivalInbound) += float(fleet.ships);
        }
        const SkyColumns sky =
            describeSky(view, seat, source == noStar ? StarColumns() : rows[source].star);
        auto next = observation.begin();
        for (Row &row : rows) {
            row.star.ownInbound = strength(int(row.star.ownInbound));
            row.star.rivalInbound = strength(int(row.star.rivalInbound));
            row.sky = sky;
            next = std::ranges::copy(std::bit_cast<std::array<float, columns>>(row), next).out;
        }
    }

    std::vector<int> choices(const SeatView &view, Draft draft) const override
    {
        const int source = sourceOf(unwrap(view), draft.size());
        std::vector<int> numbers;
        numbers.reserve(choiceCount());
        for (int choice = 0; choice < stayChoice() && source != noStar; ++choice) {
            if (choice / SizeCount != source)
                numbers.push_back(choice);
        }
        numbers.push_back(stayChoice());
        return numbers;
    }

    float lead(const SeatView &view, int seat) const override
    {
        return territoryLead(unwrap(view), seat);
    }

    QString diagram(const SeatView &view) const override { return diagramOf(unwrap(view)); }

private:
    enum Size { Enough, Half, All, SizeCount };

    struct StarColumns
    {
        float isOwn = 0, isRivals = 0, isGiant = 0;
        float production = 0, ships = 0, defence = 0, doubt = 0;
        float ownInbound = 0, rivalInbound = 0, willBeOwn = 0, willBeRivals = 0;
        float spareShare = 0, frontage = 0;
    };
    struct FlightColumns
    {
        float isSource = 0, trip = 0, cost = 0, isAffordable = 0, chance = 0;
    };
    struct SkyColumns
    {
        float sourceShips = 0, sourceSpareShare = 0, sourceFrontage = 0;
        float elapsed = 0, cycle = 0, ownPoints = 0, rivalPoints = 0, lead = 0;
    };
    struct Row
    {
        StarColumns star;
        FlightColumns flight;
        SkyColumns sky;
    };
    static constexpr int columns = sizeof(Row) / sizeof(float);

    static float strength(int ships) { return squashed(ships, 25); }
    int stayChoice() const { return m_rules.stars * SizeCount; }

    /// The star that is asked once so many have stayed since the last launch, if any is left.
    static int sourceOf(const View &view, std::size_t stays)
    {
        if (view.ordersGiven.value_or(0) >= mostOrders)
            return noStar;
        const std::vector<int> launches = view.freshLaunches();
        for (int index = launches.empty() ? 0 : view.fleets[launches.back()].from;
             index < view.starCount(); ++index) {
            const SeenStar &star = view.stars[index];
            if (star.owner == view.toMove && star.ships > 0 && stays-- == 0)
                return index;
        }
        return noStar;
    }

    std::optional<Action> actionOf(const View &view, Draft draft) const override
    {
        if (draft.back() == stayChoice()) {
            if (sourceOf(view, draft.size()) == noStar)
                return End{};
            return std::nullopt;
        }
        const int from = sourceOf(view, draft.size() - 1);
        const int to = draft.back() / SizeCount;
        const int garrison = *view.stars[from].ships;
        if (const int size = draft.back() % SizeCount; size != Enough)
            return Launch{from, to, size == All ? garrison : (garrison + 1) / 2};
        const Survey survey(view, view.toMove);
        const int needed = survey.shipsNeeded(from, to);
        return Launch{
            from, to,
            std::clamp(needed > 0 ? needed : survey.appraisal().surplus(from), 1, garrison)};
    }

    StarColumns describe(const Survey &survey, int index) const
    {
        const auto &[seat, sky, doubts, rallies] = survey.situation();
        const Appraisal &appraisal = survey.appraisal();
        const Star &star = sky.stars[index];
        const int heir = appraisal.forecast().at(index, appraisal.horizon()).owner;
        return {.isOwn = float(star.owner == seat),
                .isRivals = float(star.owner != seat && star.owner != neutral),
                .isGiant = float(index == m_rules.giant()),
                .production = squashed(star.production, std::max(1, m_rules.productionMax)),
                .ships = strength(star.ships),
                .defence = float(star.defence),
                .doubt = std::min(1.0F, doubts[index]),
                .willBeOwn = float(heir == seat),
                .willBeRivals = float(heir != seat && heir != neutral),
                .spareShare = shareOf(appraisal.surplus(index), star.ships),
                .frontage = appraisal.frontage(index) / (1 + appraisal.frontage(index))};
    }

    static FlightColumns describeFlight(const Survey &survey, int from, int to)
    {
        if (to == from)
            return {.isSource = 1};
        const auto &[seat, sky, doubts, rallies] = survey.situation();
        const int garrison = sky.stars[from].ships;
        const int needed = survey.shipsNeeded(from, to);
        const auto [holder, defenders] =
            survey.appraisal().forecast().at(to, survey.trip(from, to));
        return {.trip = squashed(sky.travelTime(from, to), 5),
                .cost = squashed(needed, garrison),
                .isAffordable = float(needed > 0 && needed <= garrison),
                .chance = holder == seat
                              ? 0
                              : float(captureChance(garrison, defenders, sky.stars[to].defence))};
    }

    SkyColumns describeSky(const View &view, int seat, const StarColumns &source) const
    {
        auto rivals = view.points;
        rivals[seat] = 0;
        return {.sourceShips = source.ships,
                .sourceSpareShare = source.spareShare,
                .sourceFrontage = source.frontage,
                .elapsed = shareOf(view.turn, m_rules.turnLimit),
                .cycle = shareOf(view.turn % m_rules.productionCycle, m_rules.productionCycle),
                .ownPoints = shareOf(view.points[seat], m_rules.hold),
                .rivalPoints = shareOf(std::ranges::max(rivals), m_rules.hold),
                .lead = (1 + territoryLead(view, seat)) / 2};
    }

    Rules m_rules;
};

} // namespace

std::unique_ptr<Encoding> makeStarByStarEncoding(const RuleSet &set)
{
    return std::make_unique<StarByStarEncoding>(Rules::from(set));
}

} // namespace tf::betelgeuse
