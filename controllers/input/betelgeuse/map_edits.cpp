#include "controllers/input/betelgeuse/map_edits.h"

#include "model/base/text.h"

#include <QMap>

namespace tf::betelgeuse {

namespace {

/// Gives each star the number that it has in `order`, and forgets whatever concerned any other.
void renumberStars(View &map, const QList<int> &order)
{
    const auto renumbered = [&](int star) { return int(order.indexOf(star)); };
    const std::vector<SeenStar> stars = std::exchange(map.stars, {});
    const std::vector<StandingOrder> rallies = std::exchange(map.rallies, {});
    for (const int star : order) {
        map.stars.push_back(stars[star]);
        const int goal = renumbered(rallies[star].to);
        map.rallies.push_back(goal == noStar ? StandingOrder()
                                             : StandingOrder{goal, rallies[star].keep});
    }
    for (Fleet &fleet : map.fleets) {
        fleet.from = renumbered(fleet.from);
        fleet.to = renumbered(fleet.to);
    }
    std::erase_if(map.fleets,
                  [](const Fleet &fleet) { return fleet.from == noStar || fleet.to == noStar; });
    map.battles.clear();
    map.rules.stars = map.starCount();
}

/// Keeps those that pass the test, and the giant under its own number.
template <class Test>
void keepStars(View &map, Test isKept)
{
    const int giant = map.rules.giant();
    QList<int> order;
    for (int star = 0; star < map.starCount(); ++star) {
        if (star != giant && isKept(star))
            order << star;
    }
    if (giant != noStar)
        order.insert(std::min<qsizetype>(giant, order.size()), giant);
    renumberStars(map, order);
}

Status checkStarCount(const View &map)
{
    const int fewest = map.rules.players + (map.rules.hold > 0 ? 1 : 0);
    if (map.starCount() >= fewest && map.starCount() <= mostStars)
        return {};
    return Error{Tr::tr("these rules need from %1 to %2 stars").arg(fewest).arg(mostStars)};
}

/// Each seat with a star there gives its images to one that has none or, failing that, to its
/// neighbour.
QMap<int, int> mirroredOwners(const std::vector<SeenStar> &kept, int players)
{
    QList<int> present;
    QList<int> absent;
    for (int seat = 0; seat < players; ++seat)
        (std::ranges::count(kept, seat, &SeenStar::owner) > 0 ? present : absent) << seat;
    QMap<int, int> owners{{neutral, neutral}};
    for (int index = 0; index < present.size(); ++index)
        owners[present[index]] = absent.value(index, std::min(present[index] ^ 1, players - 1));
    return owners;
}

} // namespace

int starAt(const View &map, QPoint cell)
{
    const auto star = std::ranges::find(map.stars, cell, &SeenStar::place);
    return star == map.stars.end() ? noStar : int(star - map.stars.begin());
}

Status addStar(View &map, QPoint cell, int owner)
{
    const Rules &rules = map.rules;
    map.stars.push_back({cell, neutral, (rules.productionMin + rules.productionMax) / 2,
                         owner == neutral ? 0 : rules.startShips, std::nullopt, rules.defence});
    map.rallies.emplace_back();
    map.rules.stars = map.starCount();
    setOwner(map, map.starCount() - 1, owner);
    return checkStarCount(map);
}

Status removeStar(View &map, int star)
{
    if (star == map.rules.giant())
        return Error{Tr::tr("these rules need the giant; it can only be moved")};
    keepStars(map, [star](int other) { return other != star; });
    return checkStarCount(map);
}

void moveStar(View &map, int star, QPoint cell)
{
    const int other = starAt(map, cell);
    if (other != noStar)
        map.stars[other].place = map.stars[star].place;
    map.stars[star].place = cell;
    for (Fleet &fleet : map.fleets) {
        if (fleet.from != star && fleet.to != star && fleet.from != other && fleet.to != other)
            continue;
        const int trip = travelTime(map.stars[fleet.from].place, map.stars[fleet.to].place);
        fleet.launch = std::max(fleet.launch, map.turn - trip);
        fleet.arrival = fleet.launch + trip;
    }
}

void setOwner(View &map, int star, int owner)
{
    if (std::exchange(map.stars[star].owner, owner) == owner)
        return;
    map.rallies[star] = {};
    std::erase_if(map.fleets, [&](const Fleet &fleet) {
        return fleet.from == star && fleet.launch == map.turn;
    });
    if (owner != neutral)
        map.isIn[owner] = true;
}

void setProduction(View &map, int star, int production)
{
    map.stars[star].production = production;
    const int dealt = production - map.stars[star].grown;
    map.rules.productionMin = std::min(map.rules.productionMin, dealt);
    map.rules.productionMax = std::max(map.rules.productionMax, dealt);
}

void setGrown(View &map, int star, int grown)
{
    SeenStar &edited = map.stars[star];
    *edited.production += grown - std::exchange(edited.grown, grown);
}

void removeFleets(View &map)
{
    map.fleets.clear();
    std::ranges::fill(map.rallies, StandingOrder());
}

void delay(View &map, int turns)
{
    if (turns <= 0)
        return;
    map.turn += turns;
    map.rules.turnLimit += turns;
    for (Fleet &fleet : map.fleets) {
        fleet.arrival += turns;
        fleet.launch = std::max(
            0, fleet.arrival - travelTime(map.stars[fleet.from].place, map.stars[fleet.to].place));
    }
}

Status mirror(View &map, Mirror kind)
{
    const QPoint far(map.rules.width - 1, map.rules.height - 1);
    const auto imageOf = [&](QPoint cell) {
        return QPoint(kind == Mirror::Down ? cell.x() : far.x() - cell.x(),
                      kind == Mirror::Across ? cell.y() : far.y() - cell.y());
    };
    const auto isInFirstHalf = [&](const SeenStar &star) {
        const QPoint image = imageOf(star.place);
        return std::pair(star.place.x(), star.place.y()) <= std::pair(image.x(), image.y());
    };
    removeFleets(map);
    std::vector<SeenStar> kept;
    std::ranges::copy_if(map.stars, std::back_inserter(kept), isInFirstHalf);
    const QMap<int, int> owners = mirroredOwners(kept, map.rules.players);

    const int before = map.starCount();
    for (SeenStar image : kept) {
        const QPoint cell = std::exchange(image.place, imageOf(image.place));
        if (cell == image.place
            || (map.rules.hold > 0 && image.place == map.stars[map.rules.giant()].place))
            continue;
        map.stars.push_back(image);
        map.stars.back().owner = neutral;
        map.rallies.emplace_back();
        setOwner(map, map.starCount() - 1, owners[image.owner]);
    }
    keepStars(map, [&](int star) { return star >= before || isInFirstHalf(map.stars[star]); });
    return checkStarCount(map);
}

QList<double> productionInReach(const View &map)
{
    QList<double> reach(map.rules.players);
    for (const SeenStar &star : map.stars) {
        QList<double> best(reach.size());
        for (const SeenStar &base : map.stars) {
            if (base.owner != neutral && (star.owner == neutral || &base == &star))
                best[base.owner] =
                    std::max(best[base.owner],
                             *star.production / (1.0 + travelTime(base.place, star.place)));
        }
        std::ranges::transform(reach, best, reach.begin(), std::plus());
    }
    return reach;
}

} // namespace tf::betelgeuse
