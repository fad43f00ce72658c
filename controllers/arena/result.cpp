#include "controllers/arena/result.h"

#include "model/base/text.h"

#include <algorithm>
#include <numeric>

namespace tf {
namespace {

std::vector<Duel> duelsAt(const QList<ArenaResult::Table> &tables)
{
    std::vector<Duel> duels;
    for (const ArenaResult::Table &table : tables) {
        for (const int first : table.players) {
            for (const int second : table.players) {
                if (first < second)
                    duels.push_back({first, second, table.evidenceAgainst(first, second)});
            }
        }
    }
    return duels;
}

} // namespace

Evidence ArenaResult::Table::evidenceFor(int player) const
{
    return scores[players.indexOf(player)].evidence(games > 0 ? double(distinctGames) / games : 1);
}

Evidence ArenaResult::Table::evidenceAgainst(int player, int rival) const
{
    const Evidence own = evidenceFor(player);
    if (players.size() == 2)
        return own;
    const Evidence other = evidenceFor(rival);
    const double share = own.score + other.score;
    if (share <= 0)
        return {};
    // One win counts against every other seat, so a table's duels are not independent. Between
    // equals, that multiplies a rating's variance by half the number of seats.
    return {own.score / share, share * games,
            share * std::min(own.worth, other.worth) * 2 / double(players.size())};
}

bool ArenaResult::isComplete(const ArenaPlan &plan) const
{
    return status && (games == plan.gameCount() || (test && test->verdict()));
}

ScoreEstimate ArenaResult::estimateOf(int player) const
{
    std::vector<Evidence> parts;
    for (const Table &table : tables) {
        if (table.players.contains(player))
            parts.push_back(table.evidenceFor(player));
    }
    return pooledEstimate(parts);
}

ScoreEstimate ArenaResult::shareOf(int count) const
{
    return games > 0 ? ScoreEstimate::of(double(count) / games * distinctGames, distinctGames)
                     : ScoreEstimate();
}

std::vector<Elo> ArenaResult::elos(const ArenaPlan &plan) const
{
    const int count = int(players.size());
    if (plan.format == ArenaPlan::Format::OneTable) {
        std::vector<Elo> leads;
        for (int player = 0; player < count; ++player) {
            const auto [score, low, high] = estimateOf(player);
            leads.push_back({eloOf(score, count), eloOf(low, count), eloOf(high, count)});
        }
        return leads;
    }
    return jointRatings(count, duelsAt(tables));
}

QList<int> ArenaResult::ranking(const ArenaPlan &plan) const
{
    QList<int> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    if (plan.format != ArenaPlan::Format::OneTable) {
        const std::vector<Elo> ratings = elos(plan);
        std::ranges::sort(order, {},
                          [&](int player) { return std::pair(-ratings[player].estimate, player); });
    }
    return order;
}

QList<QList<std::optional<double>>> ArenaResult::crossTable() const
{
    QList<QList<std::optional<double>>> scores(players.size(),
                                               QList<std::optional<double>>(players.size()));
    QList<QList<double>> points(players.size(), QList<double>(players.size()));
    for (const auto &[first, second, evidence] : duelsAt(tables)) {
        points[first][second] += evidence.score * evidence.games;
        points[second][first] += (1 - evidence.score) * evidence.games;
    }
    for (qsizetype player = 0; player < players.size(); ++player) {
        for (qsizetype rival = 0; rival < players.size(); ++rival) {
            if (const double both = points[player][rival] + points[rival][player]; both > 0)
                scores[player][rival] = points[player][rival] / both;
        }
    }
    return scores;
}

bool ArenaResult::overruns(int player, const ArenaPlan &plan) const
{
    // A bot that uses all its time ends a little past it, and a pipe adds some more.
    constexpr double tolerance = 1.1;
    constexpr double slack = 2;
    const Entrant &entrant = plan.entrants[player];
    return entrant.isTimed()
           && players[player].time.perTurn()
                  > tolerance * double(entrant.limits.time.count()) + slack;
}

QStringList ArenaResult::warnings(const ArenaPlan &plan) const
{
    QStringList sentences;
    if (distinctGames < games) {
        sentences << Tr::tr(
                         "Only %1 of the %2 games are distinct, and the intervals allow for that.")
                         .arg(distinctGames)
                         .arg(games);
        if (forfeits.isEmpty())
            sentences.last() += u' ' + Tr::tr("A longer random opening varies them.");
    }
    if (unplannedSaves > 0)
        sentences << Tr::tr(
            "The folder has %n more game(s) than were asked for, which are not counted.", nullptr,
            unplannedSaves);
    for (auto each = outdatedGames.begin(); each != outdatedGames.end(); ++each)
        sentences << Tr::tr("An earlier version of %1's bot played %n of its games.", nullptr,
                            each.value())
                         .arg(plan.entrants[each.key()].label());
    for (int player = 0; player < players.size(); ++player) {
        if (!overruns(player, plan))
            continue;
        const Entrant &entrant = plan.entrants[player];
        sentences << Tr::tr("%1 overran its time: %2 ms a turn on average, where it had %3.")
                         .arg(entrant.label(),
                              QString::number(players[player].time.perTurn(), 'f', 1),
                              QString::number(entrant.limits.time.count()));
    }
    if (plan.isPaired && !plan.test && plan.games % plan.seatCount() != 0 && games > 1) {
        sentences << Tr::tr("The number of games is not a multiple of %1, so the last seed was not "
                            "played from every seat.")
                         .arg(plan.seatCount());
        if (plan.seatCount() == 2)
            sentences.last() += u' ' + Tr::tr("First moves were shared as evenly as possible.");
    }
    return sentences;
}

} // namespace tf
