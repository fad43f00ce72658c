#include "controllers/server/pairing.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace tf::club {

namespace {

/// Backtracks until everyone has a new rival, for at most so many steps.
bool pairOff(QList<const SwissPlayer *> unpaired, bool allowsRepeats, int &steps,
             QList<Pair> &pairs)
{
    if (unpaired.isEmpty())
        return true;
    const SwissPlayer &first = *unpaired.takeFirst();
    // The top half of those with one score meets the bottom half, so the best meet last.
    const auto peers = std::ranges::count(unpaired, first.points, &SwissPlayer::points);
    for (qsizetype tried = 0; tried < unpaired.size() && --steps > 0; ++tried) {
        const qsizetype place = tried < peers ? (tried + (peers - 1) / 2) % peers : tried;
        QList<const SwissPlayer *> rest = unpaired;
        const SwissPlayer &second = *rest.takeAt(place);
        if ((allowsRepeats || !first.rivals.contains(second.player))
            && pairOff(rest, allowsRepeats, steps, pairs)) {
            const bool isFirstDue =
                first.lead == second.lead ? pairs.size() % 2 == 0 : first.lead < second.lead;
            pairs.prepend(isFirstDue ? Pair(first.player, second.player)
                                     : Pair(second.player, first.player));
            return true;
        }
    }
    return false;
}

} // namespace

int roundRobinRounds(int players)
{
    return players - 1 + players % 2;
}

QList<Pair> roundRobinPairs(int players, int round)
{
    // All but one stand in a circle, which turns. Of an odd number, that one is nobody.
    const int circle = roundRobinRounds(players);
    const int top = round - 1;
    QList<Pair> pairs;
    if (players % 2 == 0)
        pairs << (round % 2 == 1 ? Pair(top, circle) : Pair(circle, top));
    for (int step = 1; step <= circle / 2; ++step) {
        const int right = (top + step) % circle;
        const int left = (top + circle - step) % circle;
        pairs << (step % 2 == 1 ? Pair(right, left) : Pair(left, right));
    }
    return pairs;
}

int swissRounds(int players)
{
    return std::max(1, int(std::bit_width(unsigned(players - 1))));
}

SwissRound swissPairs(QList<SwissPlayer> players)
{
    std::ranges::stable_sort(players, std::greater(), &SwissPlayer::points);
    QList<const SwissPlayer *> all;
    for (const SwissPlayer &player : std::as_const(players))
        all << &player;

    // A bye goes to the lowest of those who have had the fewest.
    QList<const SwissPlayer *> resting(all.rbegin(), all.rend());
    std::ranges::stable_sort(resting, {}, &SwissPlayer::byes);
    if (all.size() % 2 == 0)
        resting = {nullptr};

    for (const bool allowsRepeats : {false, true}) {
        int steps = 20'000;
        for (const SwissPlayer *bye : std::as_const(resting)) {
            QList<const SwissPlayer *> playing = all;
            playing.removeOne(bye);
            if (QList<Pair> pairs; pairOff(playing, allowsRepeats, steps, pairs))
                return {pairs, bye ? std::optional(bye->player) : std::nullopt};
        }
    }
    return {};
}

} // namespace tf::club
