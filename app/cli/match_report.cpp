#include "app/cli/match_report.h"

#include "controllers/arena/result_sheet.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/suffixes.h"

#include <QDir>
#include <QJsonArray>

#include <limits>

namespace tf {
namespace {

/// JSON has no infinity.
QJsonValue eloJson(double elo)
{
    return std::isinf(elo) ? QJsonValue() : std::round(elo * 10) / 10;
}

/// A pattern for the files of this run, if it saves any.
std::optional<QString> savedAs(const ArenaPlan &plan)
{
    if (plan.saveFolder.isEmpty())
        return std::nullopt;
    return QDir(plan.saveFolder).filePath(plan.savePrefix + "*." + saveSuffix);
}

QJsonArray playersJson(const ArenaPlan &plan, const ArenaResult &result)
{
    const std::vector<Elo> elos = result.elos(plan);
    QJsonArray players;
    for (int player = 0; player < result.players.size(); ++player) {
        const ArenaResult::Record &record = result.players[player];
        const auto [score, low, high] = result.estimateOf(player);
        constexpr double unknown = std::numeric_limits<double>::infinity();
        const Elo elo = record.games() > 0 ? elos[player] : Elo{unknown, unknown, unknown};
        players << QJsonObject{{"player", plan.entrants[player].player.id()},
                               {"name", plan.entrants[player].label()},
                               {"games", record.games()},
                               {"wins", record.wins},
                               {"draws", record.draws},
                               {"losses", record.losses},
                               {"forfeits", record.forfeits},
                               {"timeouts", record.timeouts},
                               {"score", score},
                               {"scoreInterval", QJsonArray{low, high}},
                               {"elo", eloJson(elo.estimate)},
                               {"eloInterval", QJsonArray{eloJson(elo.low), eloJson(elo.high)}},
                               {"msPerAction", record.time.perAction()},
                               {"msPerTurn", record.time.perTurn()},
                               {"slowestMs", record.time.slowest},
                               {"overran", result.overruns(player, plan)}};
    }
    return players;
}

QJsonObject testJson(const Sprt &test)
{
    const auto verdict = test.verdict();
    return {{"llr", test.llr()},
            {"lower", -Sprt::bound},
            {"upper", Sprt::bound},
            {"result",
             verdict ? QJsonValue(verdict == Sprt::Verdict::H1 ? "H1" : "H0") : QJsonValue()}};
}

/// With its budget, where the players' differ.
QString entrantText(const ArenaPlan &plan, int player)
{
    const auto budgetOf = [](const Entrant &one) {
        return one.isTimed() ? Tr::tr("%1 ms").arg(one.limits.time.count())
                             : Tr::tr("%1 nodes").arg(*one.limits.nodes);
    };
    const Entrant &entrant = plan.entrants[player];
    const bool isEven =
        std::ranges::count(plan.entrants, budgetOf(entrant), budgetOf) == plan.entrants.size();
    return isEven ? entrant.label() : QString("%1 (%2)").arg(entrant.label(), budgetOf(entrant));
}

QStringList standingLines(const ArenaPlan &plan, const ArenaResult &result, const QList<int> &order)
{
    const std::vector<Elo> elos = result.elos(plan);
    QStringList lines{Tr::tr(
        "  wins  draws losses   score  95% interval     Elo (95% interval)    ms/action  player")};
    for (const int player : order) {
        const ArenaResult::Record &record = result.players[player];
        const ScoreEstimate rating = result.estimateOf(player);
        lines << QString("%1 %2 %3 %4  %5 %6 %7  ")
                         .arg(record.wins, 6)
                         .arg(record.draws, 6)
                         .arg(record.losses, 6)
                         .arg(record.games() > 0 ? rating.scoreText() : "-", 7)
                         .arg(rating.intervalText(), -16)
                         .arg(record.games() > 0 ? elos[player].text() : "-", -21)
                         .arg(record.time.perAction(), 9, 'f', 2)
                     + (plan.format == ArenaPlan::Format::OneTable ? QString()
                                                                   : QString("%1: ").arg(player))
                     + entrantText(plan, player);
    }
    return lines;
}

QStringList crossTableLines(const ArenaPlan &plan, const ArenaResult &result,
                            const QList<int> &order)
{
    constexpr int width = 7;
    const auto scores = result.crossTable();
    QStringList lines{QString()};
    for (const int player : order) {
        lines.first() += QString::number(player).rightJustified(width);
        QString line;
        for (const int rival : order) {
            const auto score = scores[player][rival];
            line += (score ? percentText(*score, 1) : QString("-")).rightJustified(width);
        }
        lines << line + QString("  %1: ").arg(player) + plan.entrants[player].label();
    }
    lines.first() += "  " + Tr::tr("each row's score against each column");
    return lines;
}

} // namespace

QString playerText(const ArenaPlan &plan, int player)
{
    const QString &name = plan.entrants[player].name;
    return name.isEmpty() ? Tr::tr("player %1").arg(player) : name;
}

QJsonObject matchJson(const ArenaPlan &plan, const ArenaResult &result)
{
    const auto forfeitJson = [](const Forfeit &forfeit) {
        return QJsonObject{
            {"game", forfeit.game}, {"player", forfeit.player}, {"cause", forfeit.cause}};
    };
    QJsonObject json{
        {"games", result.games},
        {"series", plan.series},
        {"complete", result.isComplete(plan)},
        {"distinctGames", result.distinctGames},
        {"wins", listJson(result.players, [](const auto &record) { return record.wins; })},
        {"draws", result.draws},
        {"forfeits", listJson(result.forfeits, forfeitJson)},
        {"players", playersJson(plan, result)},
        {"winsBySeat", listJson(result.winsBySeat, std::identity())},
        {"meanActions", result.actions.mean()},
        {"meanTurns", result.turns.mean()},
        {"savedAs", valueOrNull(savedAs(plan))},
        {"seed", QString::number(plan.setup.seed)},
        {"warnings", QJsonArray::fromStringList(result.warnings(plan))}};
    if (!result.status)
        json["error"] = result.status.error().message;
    if (result.test)
        json["sprt"] = testJson(*result.test);
    if (plan.format != ArenaPlan::Format::OneTable)
        json["crossTable"] = listJson(result.crossTable(), [](const auto &row) {
            return listJson(row, valueOrNull<double>);
        });
    return json;
}

QString matchTable(const ArenaPlan &plan, const ArenaResult &result)
{
    const bool isMatch = plan.format == ArenaPlan::Format::OneTable;
    const QList<int> order = result.ranking(plan);
    QStringList lines = standingLines(plan, result, order);
    if (!isMatch)
        lines << QString() << crossTableLines(plan, result, order) << QString();

    QStringList winsBySeat;
    for (const int wins : result.winsBySeat)
        winsBySeat << QString::number(wins);
    lines << Tr::tr("Games: %1. Wins by seat: %2. Mean turns: %3. Seed: %4.")
                 .arg(result.games)
                 .arg(winsBySeat.join(", "))
                 .arg(result.turns.mean(), 0, 'f', 1)
                 .arg(plan.setup.seed);
    if (result.test) {
        lines << Tr::tr("SPRT: %1 (LLR %2, bounds ±%3).")
                     .arg(result.test->verdictText())
                     .arg(result.test->llr(), 0, 'f', 2)
                     .arg(Sprt::bound, 0, 'f', 2);
    }
    if (const auto files = savedAs(plan); files && result.status && result.games > 0)
        lines << Tr::tr("Saved as %1").arg(*files)
              << Tr::tr("Listed in %1").arg(ResultSheet::pathFor(plan));
    for (const auto &[game, player, cause] : result.forfeits)
        lines << Tr::tr("Game %1: %2 forfeited: %3").arg(game).arg(playerText(plan, player), cause);
    for (const int player : order) {
        if (const int timeouts = result.players[player].timeouts; timeouts > 0)
            lines << Tr::tr("Out of time in %n game(s): %1", nullptr, timeouts)
                         .arg(playerText(plan, player));
    }
    return lines.join(u'\n');
}

} // namespace tf
