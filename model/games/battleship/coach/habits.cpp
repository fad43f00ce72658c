#include "model/games/battleship/coach/coach.h"

#include "model/base/text.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/coach/chances.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/statistics/sample.h"

namespace tf::battleship {
namespace {

/// The hunts that `master` has played out, in shots.
struct Hunts
{
    Sample latest;     ///< Of the last game's fleet.
    Sample random;     ///< Of fleets laid at random.
    Sample remembered; ///< Of recent fleets, each knowing those before it.
};

void hunt(const Shooter &shooter, const Layout &fleet, const Rules &rules, Seed seed,
          const std::stop_token &stop, Sample &shots)
{
    Sea sea{fleet};
    while (sea.hits() < rules.shipCells()) {
        if (stop.stop_requested())
            return;
        sea.receive(shooter.aim(sea.shots, {.nodes = 100'000, .seed = seed}).action, rules);
    }
    shots.add(double(sea.shots.size()));
}

/// Goes on for as long as it is allowed, where a round costs a node for each cell. It hunts each
/// kind of fleet at least once.
Hunts huntFleets(const std::vector<Layout> &fleets, const Rules &rules, const Thinking &thinking)
{
    constexpr int mostRounds = 200;
    constexpr std::size_t recent = 8;
    Budget budget(thinking);
    const Shooter stranger(rules, Level::Master);
    std::vector<Shooter> acquaintances;
    const std::size_t remembered = std::min(recent, fleets.size() - 1);
    Hunts hunts;
    Random random(thinking.seed);
    for (int round = 0; round < mostRounds && !budget.isSpent(); ++round) {
        hunt(stranger, fleets.back(), rules, random.next(), thinking.stop, hunts.latest);
        const Layout any = shuffledFleet(rules, random);
        hunt(stranger, any, rules, random.next(), thinking.stop, hunts.random);
        if (remembered > 0) {
            const std::size_t back = std::size_t(round) % remembered;
            const auto fleet = fleets.end() - 1 - std::ptrdiff_t(back);
            if (back == acquaintances.size())
                acquaintances.emplace_back(rules, Level::Master, Rival{{fleets.begin(), fleet}});
            hunt(acquaintances[back], *fleet, rules, random.next(), thinking.stop,
                 hunts.remembered);
        }
        budget.spend(std::max(64, rules.area()));
    }
    return hunts;
}

/// With its standard error, where that is worth telling.
QString shotsText(const Sample &shots)
{
    const int error = qRound(shots.standardError());
    return QString::number(qRound(shots.mean())) + (error > 0 ? QString(" ± %1").arg(error) : "");
}

HabitReport::Map mapOf(const QString &title, const QString &cost, const CellMap &counts,
                       double games, const Rules &rules)
{
    HabitReport::Map map{title, cost, rules.width};
    for (int y = 0; y < rules.height; ++y) {
        for (int x = 0; x < rules.width; ++x)
            map.shares << counts[Cell(x, y)] / games;
    }
    return map;
}

HabitReport::Map hidingMap(const std::vector<Layout> &fleets, const Hunts &hunts,
                           const Rules &rules)
{
    CellMap counts;
    for (const Layout &fleet : fleets) {
        for (const Ship &ship : fleet)
            counts.add(ship, 1);
    }
    const QString cost =
        hunts.remembered.size() == 0
            ? Tr::tr("One game makes no habit. Play more under these rules to see what yours cost.")
            : Tr::tr("Knowing your earlier fleets, Master needs %1 shots to sink your recent ones. "
                     "A random fleet takes %2.")
                  .arg(shotsText(hunts.remembered), shotsText(hunts.random));
    return mapOf(Tr::tr("Where you hid in %n game(s)", nullptr, int(fleets.size())), cost, counts,
                 double(fleets.size()), rules);
}

/// A shot that follows up a hit says nothing of where a player likes to search, so none counts.
HabitReport::Map searchMap(const std::vector<const View *> &games, const std::stop_token &stop)
{
    const Rules &rules = games.back()->rules;
    const int first = std::max(1, rules.area() / 10);
    CellMap counts;
    Sample own;
    Sample best;
    for (const View *game : games) {
        const Sea &target = game->seas[1 - game->seat];
        Sea sea{target.ships};
        for (int searched = 0; const Shot &shot : target.shots) {
            if (searched == first || stop.stop_requested())
                break;
            if (std::ranges::all_of(sea.ships, [&](const Ship &ship) {
                    return sea.damageOf(ship) % ship.length == 0;
                })) {
                const CellMap chances = shipChances(rules, sea);
                const auto cells = Knowledge(rules, sea.shots).candidates();
                counts[shot.cell] += 1;
                own.add(chances[shot.cell]);
                best.add(
                    chances[std::ranges::max(cells, {}, [&](Cell cell) { return chances[cell]; })]);
                ++searched;
            }
            sea.receive(shot.cell, rules);
        }
    }
    const QString cost =
        own.size() == 0 ? Tr::tr("You have not fired a shot yet.")
                        : Tr::tr("These shots had a %1 chance of a ship, on average. The likeliest "
                                 "cells had %2.")
                              .arg(percentText(own.mean()), percentText(best.mean()));
    return mapOf(Tr::tr("Where you searched with your first %n shot(s)", nullptr, first), cost,
                 counts, double(games.size()), rules);
}

} // namespace

HabitReport BattleshipCoach::habits(const std::vector<View> &games, const Thinking &thinking)
{
    const Rules &rules = games.back().rules;
    std::vector<const View *> alike;
    std::vector<Layout> fleets;
    for (const View &game : games) {
        if (game.rules == rules && !game.isPlacing()) {
            alike.push_back(&game);
            fleets.push_back(game.seas[game.seat].ships);
        }
    }
    if (games.back().isPlacing())
        return {};
    const Hunts hunts = huntFleets(fleets, rules, thinking);
    return {Tr::tr("Master would need %1 shots to sink your fleet, and %2 for a random one.")
                .arg(shotsText(hunts.latest), shotsText(hunts.random)),
            {hidingMap(fleets, hunts, rules), searchMap(alike, thinking.stop)}};
}

} // namespace tf::battleship
