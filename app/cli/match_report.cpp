#include "app/cli/match_report.h"

#include "model/core/json.h"
#include "model/core/text.h"
#include "model/storage/suffixes.h"

#include <QDir>
#include <QJsonArray>

namespace tf {
namespace {

/// JSON has no infinity.
QJsonValue eloJson(double score, int players)
{
    const double elo = eloOf(score, players);
    return std::isinf(elo) ? QJsonValue() : std::round(elo * 10) / 10;
}

/// A pattern for the files of this match, if it saves any.
std::optional<QString> savedAs(const ArenaPlan &plan)
{
    if (plan.saveFolder.isEmpty())
        return std::nullopt;
    return QDir(plan.saveFolder).filePath(plan.savePrefix + "*." + saveSuffix);
}

} // namespace

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result)
{
    QJsonArray wins;
    QJsonArray winsBySeat;
    QJsonArray players;
    for (int player = 0; player < result.players.size(); ++player) {
        const ArenaResult::Record &record = result.players[player];
        const auto [score, low, high] = record.rating();
        const int seats = int(result.players.size());
        wins << record.wins;
        winsBySeat << result.winsBySeat[player];
        players << QJsonObject{
            {"player", plan.setup.seats[player].player.id()},
            {"wins", record.wins},
            {"draws", record.draws},
            {"losses", record.losses},
            {"forfeits", record.forfeits},
            {"score", score},
            {"scoreInterval", QJsonArray{low, high}},
            {"elo", eloJson(score, seats)},
            {"eloInterval", QJsonArray{eloJson(low, seats), eloJson(high, seats)}},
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
            {"savedAs", valueOrNull(savedAs(plan))},
            {"seed", QString::number(plan.setup.seed)}};
}

QString matchTable(const ArenaPlan &plan, const ArenaResult &result)
{
    QStringList lines{Tr::tr(
        "  wins  draws losses   score  95% interval     Elo (95% interval)    ms/action  player")};
    QStringList winsBySeat;
    for (int player = 0; player < result.players.size(); ++player) {
        const ArenaResult::Record &record = result.players[player];
        const Rating rating = record.rating();
        lines << QString("%1 %2 %3 %4  %5 %6 %7  ")
                         .arg(record.wins, 6)
                         .arg(record.draws, 6)
                         .arg(record.losses, 6)
                         .arg(rating.scoreText(), 7)
                         .arg(rating.intervalText(), -16)
                         .arg(rating.eloText(int(result.players.size())), -21)
                         .arg(record.milliseconds.mean(), 9, 'f', 2)
                     + plan.setup.seats[player].player.id();
        winsBySeat << QString::number(result.winsBySeat[player]);
    }
    lines << Tr::tr("Games: %1. Wins by seat: %2. Mean turns: %3. Seed: %4.")
                 .arg(result.games)
                 .arg(winsBySeat.join(", "))
                 .arg(result.turns.mean(), 0, 'f', 1)
                 .arg(plan.setup.seed);
    if (const auto files = savedAs(plan); files && result.status && result.games > 0)
        lines << Tr::tr("Saved as %1").arg(*files);
    for (const auto &[game, player, cause] : result.forfeits)
        lines << Tr::tr("Game %1: player %2 forfeited: %3").arg(game).arg(player).arg(cause);
    return lines.join(u'\n');
}

} // namespace tf
