#include "controllers/arena/result.h"

#include "model/base/text.h"

namespace tf {

Evidence ArenaResult::Table::evidenceFor(int player) const
{
    return scores[players.indexOf(player)].evidence(games > 0 ? double(distinctGames) / games : 1);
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
    std::vector<Duel> duels;
    for (const Table &table : tables)
        duels.push_back({table.players[0], table.players[1], table.evidenceFor(table.players[0])});
    return jointRatings(count, duels);
}

QList<QList<std::optional<double>>> ArenaResult::crossTable() const
{
    QList<QList<std::optional<double>>> scores(players.size(),
                                               QList<std::optional<double>>(players.size()));
    for (const Table &table : tables) {
        if (table.players.size() != 2 || table.games == 0)
            continue;
        for (const int side : {0, 1})
            scores[table.players[side]][table.players[1 - side]] =
                table.scores[side].evidence().score;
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
    for (int player = 0; player < players.size(); ++player) {
        if (!overruns(player, plan))
            continue;
        const Entrant &entrant = plan.entrants[player];
        sentences << Tr::tr("%1 overran its time: %2 ms a turn on average, where it had %3.")
                         .arg(entrant.player.id(),
                              QString::number(players[player].time.perTurn(), 'f', 1),
                              QString::number(entrant.limits.time.count()));
    }
    if (plan.isPaired && !plan.test && plan.games % plan.seatCount() != 0 && games > 1)
        sentences << Tr::tr(
                         "The number of games is not a multiple of %1, so the last seed was not "
                         "played from every seat. First moves were shared as evenly as possible.")
                         .arg(plan.seatCount());
    return sentences;
}

} // namespace tf
