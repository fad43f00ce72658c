#include "model/games/betelgeuse/rules/sky.h"

#include <algorithm>

namespace tf::betelgeuse {

int Sky::travelTime(int from, int to) const
{
    return betelgeuse::travelTime(stars[from].place, stars[to].place);
}

const Fleet &Sky::launch(int from, int to, int ships)
{
    stars[from].ships -= ships;
    Traffic &sent = traffic[stars[from].owner];
    ++sent.fleets;
    sent.ships += ships;
    fleets.push_back({stars[from].owner, from, to, ships, turn, turn + travelTime(from, to)});
    return fleets.back();
}

void Sky::withdraw(int index)
{
    const Fleet &fleet = fleets[index];
    stars[fleet.from].ships += fleet.ships;
    --traffic[fleet.owner].fleets;
    traffic[fleet.owner].ships -= fleet.ships;
    fleets.erase(fleets.begin() + index);
}

void Sky::withdrawOrdersOf(int seat)
{
    for (int index = int(fleets.size()) - 1; index >= 0 && fleets[index].launch == turn; --index) {
        if (fleets[index].owner == seat)
            withdraw(index);
    }
}

std::array<Standing, mostPlayers> Sky::standings() const
{
    std::array<Standing, mostPlayers> all{};
    for (const Star &star : stars) {
        if (star.owner == neutral)
            continue;
        Standing &standing = all[star.owner];
        ++standing.stars;
        standing.production += star.production;
        standing.ships += star.ships;
    }
    for (const Fleet &fleet : fleets)
        all[fleet.owner].ships += fleet.ships;
    for (int seat = 0; seat < mostPlayers; ++seat)
        all[seat].points = points[seat];
    return all;
}

std::vector<int> freshLaunches(const std::vector<Fleet> &fleets, int turn, int toMove)
{
    // Seats take their turns in order, so the mover's launches are the last in the list.
    int first = int(fleets.size());
    while (first > 0 && fleets[first - 1].launch == turn && fleets[first - 1].owner == toMove)
        --first;
    std::vector<int> places;
    for (int place = first; place < std::ssize(fleets); ++place)
        places.push_back(place);
    return places;
}

QList<int> leadersOf(const std::array<Standing, mostPlayers> &standings,
                     const std::array<bool, mostPlayers> &isIn)
{
    QList<int> seats = seatsMarked(isIn);
    std::array best{0, 0, 0};
    for (const int seat : seats)
        best = std::max(best, standings[seat].score());
    seats.removeIf([&](int seat) { return standings[seat].score() != best; });
    return seats;
}

QList<int> seatsMarked(const std::array<bool, mostPlayers> &marks)
{
    QList<int> seats;
    for (int seat = 0; seat < mostPlayers; ++seat) {
        if (marks[seat])
            seats << seat;
    }
    return seats;
}

} // namespace tf::betelgeuse
