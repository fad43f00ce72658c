#include "model/games/evopawness/achievements.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

/// The events of one type that happened to the pieces of one seat.
std::vector<Event> befell(const Playthrough &game, int seat, Event::Type type)
{
    std::vector<Event> found;
    for (const auto &events : game.events) {
        for (const Event &event : EventsOf<EvoPawness>::unwrap(*events)) {
            if (event.type == type && event.before.seat == seat)
                found.push_back(event);
        }
    }
    return found;
}

template <class Test>
bool dealtBlow(const Playthrough &game, Test test)
{
    return std::ranges::any_of(befell(game, 1 - game.seat, Event::Type::Hit), test);
}

template <class Test>
bool tookBlow(const Playthrough &game, Test test)
{
    return std::ranges::any_of(befell(game, game.seat, Event::Type::Hit), test);
}

bool evolvedInto(const Playthrough &game, Kind kind)
{
    return std::ranges::any_of(befell(game, game.seat, Event::Type::Evolved),
                               [kind](const Event &event) { return event.after.kind == kind; });
}

bool killedASleeper(const Playthrough &game)
{
    return dealtBlow(game, [](const Event &hit) {
        return hit.before.kind == Kind::Soldier && !hit.before.isActive && !hit.after.isAlive();
    });
}

bool killedWithTheKing(const Playthrough &game)
{
    return dealtBlow(game, [](const Event &hit) {
        return hit.attacker.kind == Kind::King && !hit.after.isAlive();
    });
}

bool struckKingFromSafety(const Playthrough &game)
{
    return dealtBlow(game, [](const Event &hit) {
        return hit.before.kind == Kind::King && !reachOf(hit.before).contains(hit.attacker.square);
    });
}

bool stackedRunes(const Playthrough &game)
{
    std::array<int, pieceCount> runes{};
    for (const Event &event : befell(game, game.seat, Event::Type::Collected))
        ++runes.at(event.piece);
    return std::ranges::max(runes) >= 3;
}

bool cashedAFork(const Playthrough &game)
{
    Board board = ViewOf<EvoPawness>::unwrap(*game.first).board;
    Square forker = Square::None;
    QList<int> forked; // By the user's last action, if that was a move.
    for (const auto &events : game.events) {
        const auto &list = EventsOf<EvoPawness>::unwrap(*events);
        for (const Event &event : list) {
            if (event.piece >= 0)
                board.pieces.at(event.piece) = event.after;
        }
        if (list.empty() || list.front().piece < 0)
            continue;
        const Event &action = list.front();
        const bool isHit = action.type == Event::Type::Hit;
        if ((isHit ? action.attacker : action.after).seat != game.seat)
            continue;
        if (isHit && forked.size() >= 2 && action.attacker.square == forker
            && forked.contains(action.piece) && !action.after.isAlive())
            return true;
        forked.clear();
        if (action.type != Event::Type::Moved)
            continue;
        forker = action.after.square;
        const SquareSet reach = reachOf(board.pieces.at(action.piece));
        for (int index = 0; index < pieceCount; ++index) {
            const Piece &enemy = board.pieces.at(index);
            if (enemy.seat != game.seat && enemy.isAlive() && reach.contains(enemy.square))
                forked << index;
        }
    }
    return false;
}

bool leftTheKingAlone(const Playthrough &game)
{
    const Board &board = ViewOf<EvoPawness>::unwrap(*game.last).board;
    return board.hasLost(1 - game.seat) && board.king(1 - game.seat).isAlive();
}

/// Of milestones named TIER/ARMY.
int highestTierWon(const Attainments &all)
{
    int highest = 0;
    for (const QStringList &run : all.under("gauntlet/won/"))
        highest = std::max(highest, run.first().toInt());
    return highest;
}

} // namespace

AchievementSet achievements()
{
    using enum Achievement::Rank;
    return {
        "evopawness",
        {{"rude-awakening", Bronze, Tr::tr("Rude Awakening"),
          Tr::tr("Kill a soldier that is still asleep."),
          Tr::tr("A sleeper can neither run nor strike back, and waking it costs a turn."),
          killedASleeper},
         {"royal-guard", Bronze, Tr::tr("Royal Guard"), Tr::tr("Kill an enemy with your king."),
          Tr::tr("Your king never moves, but it hits hard. Fight where it can reach."),
          killedWithTheKing},
         {"out-of-reach", Bronze, Tr::tr("Out of Reach"),
          Tr::tr("Strike the enemy king from a square that it cannot reach."),
          Tr::tr("A king cannot come after you, so from there every blow is free."),
          struckKingFromSafety},
         {"coronation", Bronze, Tr::tr("Coronation"), Tr::tr("Crown a queen, and win."),
          Tr::tr("A queen takes many turns of mana. Save up while nothing is urgent."),
          [](const Playthrough &game) { return game.isWon && evolvedInto(game, Kind::Queen); }},
         {"fork", Silver, Tr::tr("The Fork"),
          Tr::tr("Move within reach of two enemies, and kill one of them next turn."),
          Tr::tr("Your rival has one action a turn, and so can save only one."), cashedAFork},
         {"champion", Silver, Tr::tr("Champion"), Tr::tr("Collect three runes with one piece."),
          Tr::tr("Runes add up, and last through evolving. One giant beats three scouts."),
          stackedRunes},
         {"combined-arms", Silver, Tr::tr("Combined Arms"),
          Tr::tr("Evolve a knight, a rook and a bishop in one game, and win."),
          Tr::tr("Each attacks from squares where the others cannot."),
          [](const Playthrough &game) {
              return game.isWon && evolvedInto(game, Kind::Knight) && evolvedInto(game, Kind::Rook)
                     && evolvedInto(game, Kind::Bishop);
          }},
         {"lonely-king", Silver, Tr::tr("Lonely King"),
          Tr::tr("Win by killing all five of the king's pieces."),
          Tr::tr("There are two ways to win. If the king is well guarded, hunt the guards."),
          leftTheKingAlone},
         {"untouchable", Silver, Tr::tr("Untouchable"),
          Tr::tr("Beat level 5 or above, with your king never struck."),
          Tr::tr("Keep a guard at home that covers the squares a knight would strike from."),
          [](const Playthrough &game) {
              return game.beats(Level(5)) && !tookBlow(game, [](const Event &hit) {
                         return hit.before.kind == Kind::King;
                     });
          }},
         {"all-came-home", Gold, Tr::tr("All Came Home"),
          Tr::tr("Beat level 6 or above without losing a piece."),
          Tr::tr("An attacker stays put. Before each move, count the blows that can come back."),
          [](const Playthrough &game) {
              return game.beats(Level(6))
                     && !tookBlow(game, [](const Event &hit) { return !hit.after.isAlive(); });
          }},
         {"gauntlet-run", Silver, Tr::tr("Through the Gauntlet"),
          Tr::tr("Win a run of the Gauntlet."),
          Tr::tr("Choose gifts that work together, and mind what each gives your rivals."), nullptr,
          highestTierWon, 1},
         {"gauntlet-summit", Gold, Tr::tr("The Summit"),
          Tr::tr("Win the Gauntlet at its fifth tier."),
          Tr::tr("Losses carry over, so how you win a battle matters as much as winning it."),
          nullptr, highestTierWon, 5}}};
}

} // namespace tf::evopawness
