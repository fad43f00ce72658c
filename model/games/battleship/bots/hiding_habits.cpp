#include "model/games/battleship/bots/hiding_habits.h"

#include "model/base/portable_math.h"
#include "model/games/battleship/bots/equilibrium.h"

#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace tf::battleship {
namespace {

/// The first two are a rival who has studied plain odds, and a shuffler. Then come the habits, in
/// their order, and last the coast and the quarter together.
constexpr std::array usualTrustInPlaces{0.5, 0.2, 0.12, 0.04, 0.06, 0.04, 0.04};

/// Someone who does not mind, two who keep ships apart, and one who packs them.
constexpr std::array contactTheories{Contact{1, 1}, Contact{0.01, 1}, Contact{0.01, 0.01},
                                     Contact{6, 2}};
constexpr std::array usualTrustInContacts{0.8, 0.08, 0.08, 0.04};

template <class List, class Measure>
std::vector<double> eachOf(const List &list, Measure measure)
{
    std::vector<double> measures(std::size(list));
    std::ranges::transform(list, measures.begin(), measure);
    return measures;
}

/// As placesOf() lists them.
auto orderOf(const Ship &ship)
{
    return std::tuple(-ship.length, ship.at.y(), ship.at.x(), ship.isVertical && ship.length > 1);
}

/// The same for a place and for all its mirror images.
auto upToMirrors(const Ship &ship, const Rules &rules)
{
    const auto [side, end] = distancesToCoast(ship, rules);
    return std::tuple(ship.length, side, end, ship.isVertical && rules.width != rules.height);
}

/// Its quarter of the sea, and its heading.
auto quarterOf(const Ship &ship, const Rules &rules)
{
    const Cell doubled = ship.at + ship.cell(ship.length - 1);
    return std::tuple(doubled.x() < rules.width - 1, doubled.y() < rules.height - 1,
                      ship.isVertical);
}

/// Where a ship could have lain instead, with the rest of its fleet where it was.
struct Surroundings
{
    Surroundings(const Ship &ship, const Layout &fleet, Touching touching)
    {
        for (const Ship &other : fleet) {
            if (&other == &ship)
                continue;
            taken.addBerth(other, touching);
            sides.addBerth(other, Touching::Corners);
            corners.addBerth(other, Touching::Never);
        }
    }

    /// 0 for none, 1 at a corner, and 2 along a side.
    int touchOf(const Ship &ship) const
    {
        return int(corners.intersects(ship)) + int(sides.intersects(ship));
    }

    CellSet taken;
    CellSet sides;
    CellSet corners;
};

} // namespace

void HidingHabits::Trust::weigh(const Weights &likelihoods)
{
    std::ranges::transform(chances, likelihoods, chances.begin(), std::multiplies());
    for (const double total = std::reduce(chances.begin(), chances.end()); double &chance : chances)
        chance /= total;
}

void HidingHabits::Trust::allowForChange(std::span<const double> usual)
{
    constexpr double chanceOfChange = 0.005;
    for (std::size_t theory = 0; theory < chances.size(); ++theory)
        chances[theory] = std::lerp(chances[theory], usual[theory], chanceOfChange);
}

template <class KindOf>
HidingHabits::Habit HidingHabits::habitBy(double fading, double doubt, KindOf kindOf) const
{
    Habit habit{fading, doubt};
    std::map<std::invoke_result_t<KindOf, Ship>, std::size_t> numbers;
    for (const Ship &ship : m_places)
        habit.kinds.push_back(numbers.try_emplace(kindOf(ship), numbers.size()).first->second);
    habit.usual.resize(numbers.size());
    habit.seen.resize(numbers.size());
    for (const int length : m_rules.ships) {
        const auto [first, last] = rangeOf(length);
        for (std::size_t place = first; place < last; ++place)
            habit.usual[habit.kinds[place]] += 1.0 / double(last - first);
    }
    return habit;
}

HidingHabits::HidingHabits(const Rules &rules, std::span<const Layout> fleets)
    : m_rules(rules), m_places(placesOf(rules)),
      m_equilibrium(HidingWeights::fittedFor(rules).prior(rules)),
      m_trustInPlaces{{usualTrustInPlaces.begin(), usualTrustInPlaces.end()}},
      m_trustInContacts{{usualTrustInContacts.begin(), usualTrustInContacts.end()}}
{
    if (fleets.empty())
        return;
    constexpr int coastKinds = HidingWeights::distances * HidingWeights::distances;
    m_habits = {
        habitBy(0.85, 0.3, orderOf),
        habitBy(0.85, 0.5, [&](const Ship &ship) { return upToMirrors(ship, rules); }),
        habitBy(0.85, 1.5,
                [&](const Ship &ship) { return HidingWeights::kindOf(ship, rules) % coastKinds; }),
        habitBy(0.85, 1.5, [&](const Ship &ship) { return quarterOf(ship, rules); })};
    predict();

    // A large fleet tells as much in fewer games, and takes longer to go through.
    constexpr std::size_t mostShipsRecalled = 200;
    for (const Layout &fleet : fleets.last(
             std::min(fleets.size(), mostShipsRecalled / std::size_t(rules.ships.size())))) {
        judge(fleet);
        count(fleet);
        predict();
    }
}

Belief HidingHabits::beliefGiven(const Layout &wrecks) const
{
    if (m_theories.empty())
        return {m_equilibrium, 1};

    Trust inPlaces = m_trustInPlaces;
    Trust inContacts = m_trustInContacts;
    for (const Ship &wreck : wrecks) {
        inPlaces.weigh(eachOf(
            m_theories, [place = indexOf(wreck)](const Weights &theory) { return theory[place]; }));
        for (const Ship &other : std::span(wrecks.data(), &wreck))
            inContacts.weigh(eachOf(
                contactTheories, [&](Contact contact) { return contact.between(wreck, other); }));
    }

    Prior prior(m_rules, [&, place = std::size_t{0}](const Ship &) mutable {
        double weight = 0;
        for (std::size_t theory = 0; theory < m_theories.size(); ++theory)
            weight += inPlaces.chances[theory] * m_theories[theory][place];
        ++place;
        return weight;
    });
    prior.contact = {0, 0};
    for (std::size_t theory = 0; const Contact contact : contactTheories) {
        prior.contact.side += inContacts.chances[theory] * contact.side;
        prior.contact.corner += inContacts.chances[theory++] * contact.corner;
    }
    return {prior, inPlaces.chances.front()};
}

std::size_t HidingHabits::indexOf(const Ship &ship) const
{
    return std::size_t(std::ranges::lower_bound(m_places, orderOf(ship), {}, orderOf)
                       - m_places.begin());
}

std::pair<std::size_t, std::size_t> HidingHabits::rangeOf(int length) const
{
    const auto [first, last] =
        std::ranges::equal_range(m_places, length, std::greater(), &Ship::length);
    return {first - m_places.begin(), last - m_places.begin()};
}

/// Scores each ship's place against the others that the rest of the fleet left it. The chance of a
/// whole layout would need a sum over all layouts.
void HidingHabits::judge(const Layout &fleet)
{
    for (const Ship &ship : fleet) {
        const Surroundings around(ship, fleet, m_rules.touching);
        std::vector<std::size_t> open;
        std::array<double, 3> touches{};
        const auto [first, last] = rangeOf(ship.length);
        for (std::size_t place = first; place < last; ++place) {
            if (around.taken.intersects(m_places[place]))
                continue;
            open.push_back(place);
            ++touches.at(around.touchOf(m_places[place]));
        }
        m_trustInPlaces.weigh(
            eachOf(m_theories, [&, chosen = indexOf(ship)](const Weights &theory) {
                double total = 0;
                for (const std::size_t place : open)
                    total += theory[place];
                return theory[chosen] / total;
            }));
        m_trustInContacts.weigh(eachOf(contactTheories, [&](Contact contact) {
            const std::array weights{1.0, contact.corner, contact.side};
            // Each touch is met twice, once from either ship.
            return std::sqrt(
                weights.at(around.touchOf(ship))
                / std::inner_product(weights.begin(), weights.end(), touches.begin(), 0.0));
        }));
    }
    m_trustInPlaces.allowForChange(usualTrustInPlaces);
    m_trustInContacts.allowForChange(usualTrustInContacts);
}

void HidingHabits::count(const Layout &fleet)
{
    for (Habit &habit : m_habits) {
        for (double &seen : habit.seen)
            seen *= habit.fading;
        for (const Ship &ship : fleet)
            ++habit.seen[habit.kinds[indexOf(ship)]];
        habit.games = habit.games * habit.fading + 1;
    }
}

void HidingHabits::predict()
{
    const Weights good = withMeanOfOne(
        eachOf(m_places, [this](const Ship &ship) { return m_equilibrium.weightOf(ship); }));
    // Against a shooter that has dropped its guard, a good hider would go further still.
    const Weights sly =
        withMeanOfOne(eachOf(good, [](double weight) { return portable::pow(weight, 1.5); }));
    m_theories = {sly, Weights(m_places.size(), 1)};
    for (const Habit &habit : m_habits) {
        Weights &theory = m_theories.emplace_back(good);
        for (std::size_t place = 0; place < theory.size(); ++place) {
            const std::size_t kind = habit.kinds[place];
            theory[place] = (habit.seen[kind] / habit.usual[kind] + habit.doubt * good[place])
                            / (habit.games + habit.doubt);
        }
    }
    Weights both = m_theories.back();
    std::ranges::transform(both, m_theories[m_theories.size() - 2], both.begin(),
                           std::multiplies());
    m_theories.push_back(withMeanOfOne(std::move(both)));
}

/// For each length.
HidingHabits::Weights HidingHabits::withMeanOfOne(Weights weights) const
{
    for (const int length : m_rules.lengths()) {
        const auto [first, last] = rangeOf(length);
        const auto alike = std::span(weights).subspan(first, last - first);
        for (const double mean = std::reduce(alike.begin(), alike.end()) / double(alike.size());
             double &weight : alike)
            weight /= mean;
    }
    return weights;
}

} // namespace tf::battleship
