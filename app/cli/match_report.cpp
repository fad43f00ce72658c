#include "app/cli/match_report.h"

#include "model/core/text.h"

#include <QJsonArray>

namespace tf {
namespace {

/// Wilson's 95% interval, which stays honest near 0 and 1. Draws only make it cautious.
std::pair<double, double> intervalOf(const Sample &score)
{
    if (score.size() == 0)
        return {0, 1};
    constexpr double z = 1.96;
    const auto games = double(score.size());
    const double weight = z * z / games;
    const double middle = (score.mean() + weight / 2) / (1 + weight);
    const double reach =
        z * std::sqrt((score.mean() * (1 - score.mean()) + weight / 4) / games) / (1 + weight);
    return {std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

QString percent(double share)
{
    return QString::number(100 * share, 'f', 1) + u'%';
}

} // namespace

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result)
{
    QJsonArray wins;
    QJsonArray winsBySeat;
    QJsonArray players;
    for (int player = 0; player < result.players.size(); ++player) {
        const ArenaResult::Record &record = result.players[player];
        const auto [low, high] = intervalOf(record.score);
        wins << record.wins;
        winsBySeat << result.winsBySeat[player];
        players << QJsonObject{{"player", plan.setup.seats[player].player.id()},
                               {"wins", record.wins},
                               {"draws", record.draws},
                               {"losses", record.losses},
                               {"score", record.score.mean()},
                               {"scoreInterval", QJsonArray{low, high}},
                               {"msPerAction", record.milliseconds.mean()},
                               {"slowestMs", record.milliseconds.largest()}};
    }
    QJsonArray forfeits;
    for (const auto &[game, player, cause] : result.forfeits)
        forfeits << QJsonObject{{"game", game}, {"player", player}, {"cause", cause}};
    return {{"games", result.games},
            {"wins", wins},
            {"draws", result.draws},
            {"forfeits", forfeits},
            {"players", players},
            {"winsBySeat", winsBySeat},
            {"meanActions", result.actions.mean()},
            {"meanTurns", result.turns.mean()},
            {"seed", QString::number(plan.setup.seed)}};
}

QString matchTable(const ArenaPlan &plan, const ArenaResult &result)
{
    QStringList lines{Tr::tr("  wins  draws losses   score  95% interval     ms/action  player")};
    QStringList winsBySeat;
    for (int player = 0; player < result.players.size(); ++player) {
        const ArenaResult::Record &record = result.players[player];
        const auto [low, high] = intervalOf(record.score);
        lines << QString("%1 %2 %3 %4  %5 %6  ")
                         .arg(record.wins, 6)
                         .arg(record.draws, 6)
                         .arg(record.losses, 6)
                         .arg(percent(record.score.mean()), 7)
                         .arg(percent(low) + " – " + percent(high), -16)
                         .arg(record.milliseconds.mean(), 9, 'f', 2)
                     + plan.setup.seats[player].player.id();
        winsBySeat << QString::number(result.winsBySeat[player]);
    }
    lines << Tr::tr("Games: %1. Wins by seat: %2. Mean turns: %3. Seed: %4.")
                 .arg(result.games)
                 .arg(winsBySeat.join(", "))
                 .arg(result.turns.mean(), 0, 'f', 1)
                 .arg(plan.setup.seed);
    for (const auto &[game, player, cause] : result.forfeits)
        lines << Tr::tr("Game %1: player %2 forfeited: %3").arg(game).arg(player).arg(cause);
    return lines.join(u'\n');
}

} // namespace tf
