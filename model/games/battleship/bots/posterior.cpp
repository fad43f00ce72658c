#include "model/games/battleship/bots/posterior.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/crowding.h"

#include <algorithm>
#include <bit>

namespace tf::battleship {
namespace {

/// The prior's weight for the struck ships, which it adds to those that are `placed`.
double placeStruck(const Explanation &explanation, const Prior &prior, Layout &placed)
{
    double weight = 1;
    for (const Ship *ship : explanation.ships) {
        weight *= prior.weightAmong(*ship, placed);
        placed.push_back(*ship);
    }
    return weight;
}

/// Adds the untouched ships to an explanation in every possible way.
class FleetLister
{
public:
    FleetLister(const Knowledge &known, const Prior &prior, Fleets &fleets, std::size_t most,
                Budget &budget)
        : m_known(known), m_prior(prior), m_fleets(fleets), m_most(most), m_budget(budget)
    {
        for (std::size_t bit = 0; bit < fleets.cells.size(); ++bit)
            m_bitNumbers[fleets.cells[bit]] = double(bit);
    }

    /// False if there are too many.
    bool list(const Explanation &explanation)
    {
        m_waiting.clear();
        for (std::size_t squadron = 0; squadron < m_known.squadrons.size(); ++squadron)
            m_waiting.insert(m_waiting.end(), explanation.unused[squadron], squadron);
        std::uint64_t mask = 0;
        for (const Ship *ship : explanation.ships)
            mask |= maskOf(*ship);
        m_placed = m_known.wrecks;
        return place(0, 0, explanation.berths, {mask, placeStruck(explanation, m_prior, m_placed)});
    }

private:
    bool place(std::size_t placed, std::size_t firstPlace, const CellSet &berths, Fleet fleet)
    {
        if (placed == m_waiting.size()) {
            m_fleets.list.push_back(fleet);
            return m_fleets.list.size() <= m_most;
        }
        const auto &places = m_known.squadrons[m_waiting[placed]].untouched;
        // Ships of one length are alike, so they take their places in order.
        const bool nextIsAlike =
            placed + 1 < m_waiting.size() && m_waiting[placed + 1] == m_waiting[placed];
        for (std::size_t index = firstPlace; index < places.size(); ++index) {
            if (berths.intersects(places[index]))
                continue;
            CellSet more = berths;
            more.addBerth(places[index], m_known.rules.touching);
            const Fleet larger{fleet.mask | maskOf(places[index]),
                               fleet.weight * m_prior.weightAmong(places[index], m_placed)};
            m_placed.push_back(places[index]);
            if (!place(placed + 1, nextIsAlike ? index + 1 : 0, more, larger))
                return false;
            m_placed.pop_back();
        }
        return m_budget.spend(std::ssize(places)) && m_budget.nodes() < m_lastNode;
    }

    std::uint64_t maskOf(const Ship &ship) const
    {
        std::uint64_t mask = 0;
        for (int index = 0; index < ship.length; ++index) {
            if (!m_known.hit.contains(ship.cell(index)))
                mask |= std::uint64_t{1} << int(m_bitNumbers[ship.cell(index)]);
        }
        return mask;
    }

    const Knowledge &m_known;
    const Prior &m_prior;
    Fleets &m_fleets;
    std::size_t m_most;
    Budget &m_budget;
    /// A tight fleet can have few layouts but countless dead ends.
    qint64 m_lastNode = m_budget.nodes() + 100 * qint64(m_most);
    CellMap m_bitNumbers;
    std::vector<std::size_t> m_waiting;
    Layout m_placed;
};

/// The number of fleets if untouched ships never got in each other's way.
double upperCount(const Knowledge &known, const std::vector<Explanation> &explanations)
{
    double total = 0;
    for (const Explanation &explanation : explanations) {
        double count = 1;
        for (std::size_t index = 0; index < known.squadrons.size(); ++index) {
            for (int ship = 0; ship < explanation.unused[index]; ++ship)
                count *= std::max(0.0, double(known.squadrons[index].untouched.size()) - ship)
                         / (ship + 1);
        }
        total += count;
    }
    return total;
}

/// Sums, over explanations, where their struck and untouched ships lie.
class Estimator
{
public:
    Estimator(const Knowledge &known, const Prior &prior, PlacementWeights weights)
        : m_known(known), m_prior(prior), m_weights(std::move(weights)), m_shares(m_weights),
          m_open(m_weights)
    {
        for (auto &shares : m_shares)
            std::ranges::fill(shares, 0.0);
    }

    void add(const Explanation &explanation, double power)
    {
        m_placed = m_known.wrecks;
        double likelihood = explanation.orderings * placeStruck(explanation, m_prior, m_placed);
        std::array<double, longestSide> room{};
        for (std::size_t squadron = 0; squadron < m_weights.size(); ++squadron) {
            if (explanation.unused[squadron] == 0)
                continue;
            room[squadron] = findOpenPlaces(squadron, explanation);
            likelihood *= portable::pow(room[squadron], explanation.unused[squadron]);
        }
        if (likelihood == 0)
            return;
        m_total += likelihood;
        for (const Ship *ship : explanation.ships)
            addShip(*ship, likelihood, portable::pow(ship->length, power));
        for (std::size_t squadron = 0; squadron < m_weights.size(); ++squadron) {
            const int count = explanation.unused[squadron];
            for (std::size_t place = 0; count > 0 && place < m_open[squadron].size(); ++place)
                m_shares[squadron][place] +=
                    m_open[squadron][place] * (likelihood * count / room[squadron]);
        }
    }

    std::optional<Estimate> finish(double power)
    {
        if (m_total == 0)
            return std::nullopt;
        for (std::size_t index = 0; index < m_shares.size(); ++index) {
            const auto &squadron = m_known.squadrons[index];
            const double worth = portable::pow(squadron.length, power);
            for (std::size_t place = 0; place < m_shares[index].size(); ++place)
                addShip(squadron.untouched[place], m_shares[index][place], worth);
        }
        for (const Cell cell : cellsOf(m_known.rules)) {
            m_sums.ships[cell] = m_known.shot.contains(cell) ? 0 : m_sums.ships[cell] / m_total;
            m_sums.margins[cell] /= m_total;
        }
        return m_sums;
    }

private:
    void addShip(const Ship &ship, double weight, double worth)
    {
        m_sums.ships.add(ship, weight * worth);
        const Rules &rules = m_known.rules;
        const Contact contact = m_prior.contact.under(rules.touching);
        if (contact.side > rareContact)
            return;
        const QRect around =
            ship.rect().adjusted(-1, -1, 1, 1) & QRect(0, 0, rules.width, rules.height);
        for (int y = around.top(); y <= around.bottom(); ++y) {
            for (int x = around.left(); x <= around.right(); ++x) {
                if (!ship.rect().contains(x, y))
                    m_sums.margins[{x, y}] +=
                        weight * std::max(0.0, 1 - contact.between(ship, {{x, y}}));
            }
        }
    }

    /// Returns their total weight.
    double findOpenPlaces(std::size_t squadron, const Explanation &explanation)
    {
        const auto &places = m_known.squadrons[squadron].untouched;
        double room = 0;
        for (std::size_t place = 0; place < places.size(); ++place) {
            double weight =
                explanation.berths.intersects(places[place]) ? 0 : m_weights[squadron][place];
            if (weight > 0 && m_prior.contact != Contact()) {
                for (const Ship *struck : explanation.ships)
                    weight *= m_prior.contact.between(places[place], *struck);
            }
            m_open[squadron][place] = weight;
            room += weight;
        }
        return room;
    }

    const Knowledge &m_known;
    const Prior &m_prior;
    Layout m_placed;
    PlacementWeights m_weights;
    PlacementWeights m_shares;
    PlacementWeights m_open;
    Estimate m_sums;
    double m_total = 0;
};

} // namespace

Posterior::Posterior(const Knowledge &known, Budget &budget, Prior prior)
    : m_known(known), m_budget(budget), m_prior(std::move(prior)),
      m_explanations(explainHits(known, budget))
{
    Layout placed;
    for (Explanation &explanation : m_explanations.list) {
        placed = known.wrecks;
        explanation.promise *= placeStruck(explanation, m_prior, placed);
    }
    std::ranges::sort(m_explanations.list, std::greater(), &Explanation::promise);
}

std::optional<Fleets> Posterior::fleets(std::size_t most) const
{
    constexpr double typicalOvercount = 6;
    if (!m_explanations.isComplete
        || upperCount(m_known, m_explanations.list) > typicalOvercount * double(most))
        return std::nullopt;
    Fleets fleets{m_known.candidates()};
    if (fleets.cells.size() > 64)
        return std::nullopt;
    FleetLister lister(m_known, m_prior, fleets, most, m_budget);
    const auto isListed = [&](const Explanation &explanation) { return lister.list(explanation); };
    if (!std::ranges::all_of(m_explanations.list, isListed) || fleets.list.empty())
        return std::nullopt;
    return fleets;
}

std::optional<CellMap> Posterior::chances() const
{
    constexpr std::size_t mostFleets = 200'000;
    const auto all = fleets(mostFleets);
    if (!all) {
        const auto rough = estimate(0);
        return rough ? std::optional(rough->ships) : std::nullopt;
    }
    CellMap map;
    double total = 0;
    for (const Fleet &fleet : all->list)
        total += fleet.weight;
    for (const Fleet &fleet : all->list) {
        for (std::uint64_t mask = fleet.mask; mask != 0; mask &= mask - 1)
            map[all->cells[std::countr_zero(mask)]] += fleet.weight / total;
    }
    return map;
}

std::optional<Estimate> Posterior::estimate(double power) const
{
    const auto &explanations = m_explanations.list;
    if (explanations.empty())
        return std::nullopt;
    qint64 places = 0;
    for (const auto &squadron : m_known.squadrons)
        places += std::ssize(squadron.untouched);

    Estimator estimator(m_known, m_prior,
                        crowdingWeights(m_known, m_prior, explanations.front(), m_budget));
    for (const Explanation &explanation : explanations) {
        estimator.add(explanation, power);
        m_budget.spend(places / 2);
        if (m_budget.isSpent() || m_budget.usedShare() > 0.8)
            break;
    }
    return estimator.finish(power);
}

bool Posterior::isOnATrail() const
{
    const auto isAfloat = [&](const Ship *ship) { return m_known.hitsOn(*ship) < ship->length; };
    return !m_explanations.list.empty()
           && std::ranges::any_of(m_explanations.list.front().ships, isAfloat);
}

} // namespace tf::battleship
