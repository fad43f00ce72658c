#include "model/games/betelgeuse/rules/star_map.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <span>

// Only whole numbers decide a map, so that it is the same on every machine.

namespace tf::betelgeuse {
namespace {

using Places = std::vector<QPoint>;
/// The images of a cell, one for each seat.
using Symmetry = std::function<Places(QPoint)>;

Places shuffledCells(const Rules &rules, Random &random)
{
    Places cells;
    cells.reserve(std::size_t(rules.width) * rules.height);
    for (int index = 0; index < rules.width * rules.height; ++index)
        cells.emplace_back(index % rules.width, index / rules.width);
    random.shuffle(cells);
    return cells;
}

int drawProduction(const Rules &rules, Random &random)
{
    return random.between(rules.productionMin, rules.productionMax);
}

/// In steps of a hundredth, which players can read.
double drawDefence(const Rules &rules, Random random)
{
    const double step = std::min(0.01, rules.defenceSpread);
    const int steps = step > 0 ? int(rules.defenceSpread / step + 1e-6) : 0;
    const int offset = random.between(-steps, steps);
    if (offset == 0)
        return rules.defence;
    constexpr double precision = 1e12;
    return std::clamp(std::round((rules.defence + offset * step) * precision) / precision, 0.0,
                      strongestDefence);
}

void dealDefences(std::vector<Star> &stars, const Rules &rules, const Random &random)
{
    for (int star = 0; star < rules.stars; ++star)
        stars[star].defence = drawDefence(rules, random.branch(star));
}

std::vector<Star> starsOn(const Places &cells, const Rules &rules, Random &random)
{
    std::vector<Star> stars;
    stars.reserve(rules.stars);
    for (int star = 0; star < rules.stars; ++star)
        stars.push_back({cells[star], drawProduction(rules, random)});
    return stars;
}

/// By how many turns the longest trip from a home to the cell exceeds the shortest.
int travelSpread(QPoint cell, std::span<const QPoint> homes)
{
    int shortest = std::numeric_limits<int>::max();
    int longest = 0;
    for (const QPoint home : homes) {
        shortest = std::min(shortest, travelTime(home, cell));
        longest = std::max(longest, travelTime(home, cell));
    }
    return longest - shortest;
}

/// Of the cells that are most equally far from the homes, the one most in their midst.
QPoint cellForGiant(std::span<const QPoint> cells, std::span<const QPoint> homes)
{
    std::pair best{std::numeric_limits<int>::max(), 0};
    QPoint chosen;
    for (const QPoint cell : cells) {
        std::pair rank{travelSpread(cell, homes), 0};
        for (const QPoint home : homes)
            rank.second += squaredDistance(home, cell);
        if (rank < best && std::ranges::find(homes, cell) == homes.end()) {
            best = rank;
            chosen = cell;
        }
    }
    return chosen;
}

/// Moves the giant's cell to just after the homes, and gives its travelSpread(). Without a giant it
/// does nothing.
int placeGiant(Places &cells, const Rules &rules)
{
    if (rules.giant() == noStar)
        return 0;
    const auto homes = std::span(cells).first(rules.players);
    std::swap(cells[rules.giant()], *std::ranges::find(cells, cellForGiant(cells, homes)));
    return travelSpread(cells[rules.giant()], homes);
}

std::vector<Symmetry> symmetriesFor(const Rules &rules)
{
    const QPoint far(rules.width - 1, rules.height - 1);
    const auto across = [far](QPoint cell) { return QPoint(far.x() - cell.x(), cell.y()); };
    const auto down = [far](QPoint cell) { return QPoint(cell.x(), far.y() - cell.y()); };
    if (rules.players == 4)
        return {[=](QPoint cell) { return Places{cell, far - cell, across(cell), down(cell)}; }};
    if (rules.players != 2)
        return {};
    std::vector<Symmetry> symmetries{[=](QPoint cell) { return Places{cell, far - cell}; },
                                     [=](QPoint cell) { return Places{cell, across(cell)}; },
                                     [=](QPoint cell) { return Places{cell, down(cell)}; }};
    if (rules.width == rules.height)
        symmetries.emplace_back([](QPoint cell) { return Places{cell, cell.transposed()}; });
    return symmetries;
}

/// The sets of cells that must all hold a star if one does.
std::vector<Places> orbitsOf(const Places &cells, const Symmetry &symmetry, const Rules &rules)
{
    std::vector<bool> isTaken(cells.size());
    std::vector<Places> orbits;
    for (const QPoint cell : cells) {
        Places orbit;
        for (const QPoint image : symmetry(cell)) {
            const int index = image.y() * rules.width + image.x();
            if (!isTaken[index])
                orbit.push_back(image);
            isTaken[index] = true;
        }
        if (!orbit.empty())
            orbits.push_back(orbit);
    }
    return orbits;
}

int closestPair(const Places &places)
{
    int closest = std::numeric_limits<int>::max();
    for (std::size_t one = 0; one < places.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            closest = std::min(closest, squaredDistance(places[one], places[other]));
    }
    return closest;
}

/// Brings to the front the best spread of the first few orbits that have a cell for every seat.
bool chooseHomes(std::vector<Places> &orbits, int players)
{
    int tries = 6;
    auto best = orbits.end();
    for (auto orbit = orbits.begin(); orbit != orbits.end() && tries > 0; ++orbit) {
        if (std::ssize(*orbit) != players)
            continue;
        --tries;
        if (best == orbits.end() || closestPair(*orbit) > closestPair(*best))
            best = orbit;
    }
    if (best == orbits.end())
        return false;
    std::iter_swap(orbits.begin(), best);
    return true;
}

/// Whether orbits of four, two and one cells, so many of each, can make up the count exactly.
bool canMakeUp(int count, const std::array<int, 5> &orbitsOfSize)
{
    for (const int size : {4, 2, 1})
        count -= size * std::min(count / size, orbitsOfSize[size]);
    return count == 0;
}

std::array<int, 5> countBySize(std::span<const Places> orbits)
{
    std::array<int, 5> counts{};
    for (const Places &orbit : orbits)
        ++counts[orbit.size()];
    return counts;
}

/// Brings the giant's orbit to just after the homes', with the giant first. Its images get no star
/// if the count can do without them. False if it cannot be equally far from every home.
bool chooseGiant(std::vector<Places> &orbits, const Places &cells, const Rules &rules,
                 bool mayHaveImages)
{
    const QPoint giant = cellForGiant(cells, orbits.front());
    std::swap(orbits[1], *std::ranges::find_if(orbits, [giant](const Places &orbit) {
                  return std::ranges::count(orbit, giant) > 0;
              }));
    Places &orbit = orbits[1];
    std::swap(orbit.front(), *std::ranges::find(orbit, giant));
    if (travelSpread(giant, orbits.front()) > 0 || (orbit.size() > 1 && !mayHaveImages))
        return false;
    if (canMakeUp(rules.stars - rules.players - 1, countBySize(std::span(orbits).subspan(2))))
        orbit.resize(1);
    return true;
}

std::optional<std::vector<Star>> symmetricStars(const Symmetry &symmetry, const Rules &rules,
                                                bool giantMayHaveImages, Random &random,
                                                const Random &defences)
{
    const Places cells = shuffledCells(rules, random);
    std::vector<Places> orbits = orbitsOf(cells, symmetry, rules);
    if (!chooseHomes(orbits, rules.players)
        || (rules.hold > 0 && !chooseGiant(orbits, cells, rules, giantMayHaveImages)))
        return std::nullopt;
    std::array<int, 5> unseen = countBySize(orbits);

    std::vector<Star> stars;
    for (const Places &orbit : orbits) {
        --unseen[orbit.size()];
        const int missing = rules.stars - int(stars.size() + orbit.size());
        if (missing >= 0 && canMakeUp(missing, unseen)) {
            const int production = drawProduction(rules, random);
            const double defence = drawDefence(rules, defences.branch(int(stars.size())));
            for (const QPoint place : orbit)
                stars.push_back({.place = place, .production = production, .defence = defence});
        } else if (stars.empty() || std::ssize(stars) == rules.giant()) {
            return std::nullopt;
        }
    }
    return stars;
}

/// How far the best home's prospects are from the worst's, in thousandths.
qint64 unevennessOf(const std::vector<Star> &stars, int players)
{
    std::vector<qint64> riches;
    std::vector<qint64> safety;
    for (int home = 0; home < players; ++home) {
        riches.push_back(1);
        safety.push_back(std::numeric_limits<int>::max());
        for (int other = 0; other < std::ssize(stars); ++other) {
            const qint64 distance = squaredDistance(stars[home].place, stars[other].place) + 8;
            if (other >= players)
                riches.back() += 10'000LL * stars[other].production / distance;
            else if (other != home)
                safety.back() = std::min(safety.back(), distance);
        }
    }
    const auto spread = [](const std::vector<qint64> &values) {
        return 1000 - 1000 * std::ranges::min(values) / std::ranges::max(values);
    };
    return spread(riches) + spread(safety) / 4;
}

/// Makes each home the farthest from the earlier ones of a few random cells.
void spreadHomes(Places &cells, int players, Random &random)
{
    constexpr int tries = 8;
    for (int home = 1; home < players; ++home) {
        const auto roomAround = [&](QPoint cell) {
            int room = std::numeric_limits<int>::max();
            for (int earlier = 0; earlier < home; ++earlier)
                room = std::min(room, squaredDistance(cell, cells[earlier]));
            return room;
        };
        for (int tried = 1; tried < tries; ++tried) {
            QPoint &other = cells[random.between(home, int(cells.size()) - 1)];
            if (roomAround(other) > roomAround(cells[home]))
                std::swap(other, cells[home]);
        }
    }
}

std::vector<Star> mostEvenStars(const Rules &rules, Random &random)
{
    constexpr int candidates = 400;
    std::vector<Star> best;
    std::pair<int, qint64> leastUnevenness{std::numeric_limits<int>::max(), 0};
    for (int candidate = 0; candidate < candidates; ++candidate) {
        Places cells = shuffledCells(rules, random);
        spreadHomes(cells, rules.players, random);
        const int spread = placeGiant(cells, rules);
        std::vector<Star> stars = starsOn(cells, rules, random);
        for (int home = 1; home < rules.players; ++home)
            stars[home].production = stars.front().production;
        if (const std::pair unevenness{spread, unevennessOf(stars, rules.players)};
            unevenness < leastUnevenness) {
            leastUnevenness = unevenness;
            best = std::move(stars);
        }
    }
    return best;
}

/// How much better defended the stars around one home are than those around another.
qint64 unevennessOfDefences(const std::vector<Star> &stars, const Rules &rules)
{
    std::vector<qint64> walls(rules.players);
    for (int home = 0; home < rules.players; ++home) {
        for (const Star &star : std::span(stars).subspan(rules.players))
            walls[home] += 1000 * std::llround(1000 * (star.defence - rules.defence))
                           / (squaredDistance(stars[home].place, star.place) + 8);
    }
    return std::ranges::max(walls) - std::ranges::min(walls);
}

std::vector<Star> withEvenDefences(std::vector<Star> stars, const Rules &rules,
                                   const Random &defences)
{
    const int candidates = rules.defenceSpread > 0 ? 100 : 1;
    std::pair<qint64, int> best{std::numeric_limits<qint64>::max(), 0};
    for (int candidate = 0; candidate < candidates; ++candidate) {
        dealDefences(stars, rules, defences.branch(candidate));
        best = std::min(best, {unevennessOfDefences(stars, rules), candidate});
    }
    dealDefences(stars, rules, defences.branch(best.second));
    return stars;
}

std::vector<Star> fairStars(const Rules &rules, Random &random, const Random &defences)
{
    // A giant that is its own image keeps the symmetry perfect, so that is tried first. Any other
    // is equally far from only some choices of homes.
    const int rounds = rules.hold > 0 ? 12 : 1;
    for (int round = 0; round < rounds; ++round) {
        for (const Symmetry &symmetry : symmetriesFor(rules)) {
            if (auto stars = symmetricStars(symmetry, rules, round > 0, random, defences))
                return *stars;
        }
    }
    return withEvenDefences(mostEvenStars(rules, random), rules, defences);
}

} // namespace

std::vector<Star> createStars(const Rules &rules, const Dice &dice)
{
    Random random = dice.roll("map");
    const Random defences = dice.roll("defence");
    std::vector<Star> stars;
    if (rules.isFair) {
        stars = fairStars(rules, random, defences);
    } else {
        Places cells = shuffledCells(rules, random);
        placeGiant(cells, rules);
        stars = starsOn(cells, rules, random);
        dealDefences(stars, rules, defences);
    }
    for (int seat = 0; seat < rules.players; ++seat) {
        stars[seat].owner = seat;
        stars[seat].ships = rules.startShips;
        stars[seat].defence = rules.defence;
    }
    return stars;
}

} // namespace tf::betelgeuse
