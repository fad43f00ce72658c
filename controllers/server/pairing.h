#pragma once

#include <QList>

#include <optional>
#include <utility>

namespace tf::club {

// Who plays whom in a league. Players are counted from 0, the highest seed first.

/// The first takes the first seat.
using Pair = std::pair<int, int>;

int roundRobinRounds(int players);
/// By the circle method, with rounds counted from 1. Of an odd number, one player rests.
QList<Pair> roundRobinPairs(int players, int round);

struct SwissPlayer
{
    int player = 0;
    double points = 0;
    int byes = 0;
    int lead = 0; ///< How many more games they have had in the first seat than in the second.
    QList<int> rivals;
};

struct SwissRound
{
    QList<Pair> pairs;
    std::optional<int> bye;
};

/// Enough to leave one player who has won every game.
int swissRounds(int players);
/// Pairs those with like scores. Nobody meets a rival again unless no other way is found.
SwissRound swissPairs(QList<SwissPlayer> players);

} // namespace tf::club
