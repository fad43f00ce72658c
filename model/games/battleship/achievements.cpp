#include "model/games/battleship/achievements.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/battleship/battleship.h"

#include <algorithm>

namespace tf::battleship {
namespace {

const Rules &rulesIn(const Playthrough &game)
{
    return ViewOf<Battleship>::unwrap(*game.last).rules;
}

const Sea &ownSea(const Playthrough &game)
{
    return ViewOf<Battleship>::unwrap(*game.last).seas.at(game.seat);
}

const Sea &rivalsSea(const Playthrough &game)
{
    return ViewOf<Battleship>::unwrap(*game.last).seas.at(1 - game.seat);
}

/// The Classic rules.
bool isClassic(const Playthrough &game)
{
    return rulesIn(game).touching == Touching::Allowed;
}

/// Whether the whole enemy fleet went down, which a resignation spares.
bool sankAll(const Playthrough &game)
{
    return game.isWon && !rivalsSea(game).ships.empty() && rivalsSea(game).shipsAfloat() == 0;
}

/// Calls back with each of the user's shots, and the sea as it was before it.
template <class Visit>
void replayShots(const Playthrough &game, Visit visit)
{
    Sea sea{rivalsSea(game).ships};
    for (const Shot &shot : rivalsSea(game).shots) {
        visit(shot, std::as_const(sea));
        sea.receive(shot.cell, rulesIn(game));
    }
}

bool hasWoundedShip(const Sea &sea)
{
    return std::ranges::any_of(sea.ships, [&](const Ship &ship) {
        return sea.damageOf(ship) > 0 && sea.damageOf(ship) < ship.length;
    });
}

bool searchedOneColour(const Playthrough &game)
{
    constexpr int enough = 15;
    QList<int> colours;
    replayShots(game, [&](const Shot &shot, const Sea &before) {
        if (!hasWoundedShip(before) && colours.size() < enough)
            colours << shot.cell.manhattanLength() % 2;
    });
    return isClassic(game) && colours.count(colours.value(0)) == enough;
}

bool sankALongShipCleanly(const Playthrough &game)
{
    const Sea &sea = rivalsSea(game);
    return std::ranges::any_of(sea.ships, [&](const Ship &ship) {
        QList<int> hits;
        for (int shot = 0; shot < sea.shots.size(); ++shot) {
            if (ship.rect().contains(sea.shots[shot].cell))
                hits << shot;
        }
        return ship.length >= 4 && hits.size() == ship.length
               && hits.last() - hits.first() <= ship.length;
    });
}

bool neverLeftAWound(const Playthrough &game)
{
    bool hasStrayed = false;
    replayShots(game, [&](const Shot &shot, const Sea &before) {
        const auto isHitBeside = [&](const Shot &earlier) {
            return earlier.answer != Answer::Miss
                   && (earlier.cell - shot.cell).manhattanLength() == 1;
        };
        hasStrayed |= hasWoundedShip(before) && std::ranges::none_of(before.shots, isHitBeside);
    });
    return sankAll(game) && rulesIn(game).announceSunk && !hasStrayed;
}

bool neverShotBesideAWreck(const Playthrough &game)
{
    bool hasWasted = false;
    replayShots(game, [&](const Shot &shot, const Sea &before) {
        hasWasted |= std::ranges::any_of(before.ships, [&](const Ship &ship) {
            return before.damageOf(ship) == ship.length
                   && ship.rect().adjusted(-1, -1, 1, 1).contains(shot.cell);
        });
    });
    return sankAll(game) && rulesIn(game).touching == Touching::Never && !hasWasted;
}

bool foundTheLongestFirst(const Playthrough &game)
{
    const Sea &sea = rivalsSea(game);
    const auto hit = std::ranges::find_if(
        sea.shots, [](const Shot &shot) { return shot.answer != Answer::Miss; });
    return rulesIn(game).announceSunk && hit != sea.shots.end()
           && std::ranges::any_of(sea.ships, [&](const Ship &ship) {
                  return ship.length == rulesIn(game).lengths().first()
                         && ship.rect().contains(hit->cell);
              });
}

bool hidOnTheCoast(const Playthrough &game)
{
    const QRect offshore(1, 1, rulesIn(game).width - 2, rulesIn(game).height - 2);
    return game.beats(Level::Casual) && rulesIn(game).announceSunk
           && std::ranges::any_of(ownSea(game).ships, [&](const Ship &ship) {
                  return !offshore.intersects(ship.rect()) && ownSea(game).damageOf(ship) == 0;
              });
}

bool keptShipsApart(const Playthrough &game)
{
    const Layout &ships = ownSea(game).ships;
    for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
        if (std::any_of(ships.begin(), ship,
                        [&](const Ship &other) { return clash(*ship, other, Touching::Never); }))
            return false;
    }
    return game.isWon && isClassic(game);
}

} // namespace

AchievementSet achievements()
{
    using enum Achievement::Rank;
    return {
        "battleship",
        {{"big-fish", Bronze, Tr::tr("Big Fish"),
          Tr::tr("On the large sea, make your first hit on the longest ship."),
          Tr::tr("A long ship can lie in the most ways across the middle, so begin there."),
          foundTheLongestFirst},
         {"hold-the-line", Bronze, Tr::tr("Hold the Line"),
          Tr::tr("Sink a ship of four or more, missing it at most once after the first hit."),
          Tr::tr("Try the side with the most room first. Two hits give you the line."),
          sankALongShipCleanly},
         {"elbow-room", Bronze, Tr::tr("Elbow Room"),
          Tr::tr("Win under Classic rules with no two of your ships touching."),
          Tr::tr("The shots that finish one ship often find the one beside it."), keptShipsApart},
         {"last-afloat", Bronze, Tr::tr("Last Afloat"),
          Tr::tr("Win on the large sea with only one ship left."),
          Tr::tr("Your last ship is all that counts. Hide the smallest with the most care."),
          [](const Playthrough &game) {
              return game.isWon && rulesIn(game).announceSunk && ownSea(game).shipsAfloat() == 1;
          }},
         {"chequerboard", Silver, Tr::tr("Chequerboard"),
          Tr::tr("Under Classic rules, fire your first 15 searching shots at one colour of a "
                 "chequerboard."),
          Tr::tr("Every ship covers both colours, so half of the sea is enough."),
          searchedOneColour},
         {"no-escape", Silver, Tr::tr("No Escape"),
          Tr::tr("Win on the large sea, always firing beside a hit while a ship is wounded."),
          Tr::tr("Those are your likeliest shots, and each sinking narrows the search."),
          neverLeftAWound},
         {"clear-water", Silver, Tr::tr("Clear Water"),
          Tr::tr("Win under Russian rules without once firing beside a sunken ship."),
          Tr::tr("Where ships may not touch, each wreck rules out every cell around it."),
          neverShotBesideAWreck},
         {"coast-hugger", Silver, Tr::tr("Coast Hugger"),
          Tr::tr("Beat level 4 or above on the large sea, with an unhit ship along the edge."),
          Tr::tr("Hunters who count the odds come to the edges last, until they learn your ways."),
          hidOnTheCoast},
         {"dead-reckoning", Gold, Tr::tr("Dead Reckoning"),
          Tr::tr("Win under Original rules in 12 shots or fewer."),
          Tr::tr("No sinking is announced, so work out from the lengths which ships are done."),
          [](const Playthrough &game) {
              return sankAll(game) && !rulesIn(game).announceSunk
                     && rivalsSea(game).shots.size() <= 12;
          }},
         {"sharpshooter", Gold, Tr::tr("Sharpshooter"),
          Tr::tr("Win under Classic rules in 40 shots or fewer."),
          Tr::tr("Fire where the ships that are left could lie in the most ways."),
          [](const Playthrough &game) {
              return sankAll(game) && isClassic(game) && rivalsSea(game).shots.size() <= 40;
          }}}};
}

} // namespace tf::battleship
