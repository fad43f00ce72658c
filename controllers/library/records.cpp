#include "controllers/library/records.h"

#include "controllers/library/result_index.h"
#include "model/base/text.h"
#include "model/storage/folders.h"
#include "model/storage/result_log.h"

namespace tf {
namespace {

struct Tally
{
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int quickestWin = std::numeric_limits<int>::max();

    bool isEmpty() const { return wins + draws + losses == 0; }
    QString text() const
    {
        return Tr::tr("%1 won, %2 drawn, %3 lost").arg(wins).arg(draws).arg(losses);
    }
};

Contest contestOf(const PublicSetup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    return {setup.game->id, preset ? preset->id : "custom", setup.opponent()->id()};
}

/// Unassisted games, and then assisted ones.
std::array<Tally, 2> talliesOf(Database &index, const Contest &contest)
{
    std::array<Tally, 2> tallies;
    QSqlQuery rows =
        index.run("SELECT assisted, utility, count(*), min(turns) FROM results WHERE game = ? AND "
                  "preset = ? AND opponent = ? GROUP BY assisted, utility",
                  {contest.game, contest.preset, contest.opponent});
    while (rows.next()) {
        Tally &tally = tallies.at(rows.value(0).toInt());
        *std::array{&tally.losses, &tally.draws, &tally.wins}.at(rows.value(1).toInt() + 1) =
            rows.value(2).toInt();
        if (rows.value(1).toInt() > 0)
            tally.quickestWin = rows.value(3).toInt();
    }
    return tallies;
}

QList<Contest> contestsIn(Database &index)
{
    QList<Contest> contests;
    for (QSqlQuery rows = index.run("SELECT DISTINCT game, preset, opponent FROM results");
         rows.next();)
        contests << Contest{rows.value(0).toString(), rows.value(1).toString(),
                            rows.value(2).toString()};
    const auto levelOf = [](const Contest &contest) {
        const auto level = parseLevel(contest.opponent);
        return level ? int(*level) : 0;
    };
    std::ranges::stable_sort(contests, {}, [&](const Contest &contest) {
        return std::tuple(contest.game, contest.preset, levelOf(contest));
    });
    return contests;
}

/// Empty unless the last rated game had this seed.
QString ratingNews(Database &index, const Game &game, Seed seed)
{
    const Career career = careerAt(index, game);
    const QVariantList last =
        index.row("SELECT result, seed FROM ratings JOIN results ON id = result WHERE ratings.game "
                  "= ? ORDER BY result DESC LIMIT 1",
                  {game.id});
    if (last.value(1) != QString::number(seed)
        || last[0] != index.row("SELECT max(id) FROM results").value(0))
        return {};
    const QVariantList before = index.row(
        "SELECT rating FROM ratings WHERE game = ? AND result < ? ORDER BY result DESC LIMIT 1",
        {game.id, last[0]});
    if (before.isEmpty())
        return Tr::tr("Your first rating: %1").arg(career.ratingText());
    return Tr::tr("Your rating: %1 (%2)")
        .arg(career.ratingText(),
             signedText(qRound(career.glicko.rating) - qRound(before[0].toDouble()), 0));
}

} // namespace

Status records::add(const Setup &setup, int utility, int turns, bool isAssisted)
{
    const QString seed = QString::number(setup.seed);
    // A seed that is there already is a game being tried again, as from a save.
    const bool isRetry =
        !openResultIndex()
             ->row("SELECT 1 FROM results INDEXED BY seeds WHERE seed = ? AND game = ?",
                   {seed, setup.game->id})
             .isEmpty();
    if (Status made = makeFolder(dataFolder({})); !made)
        return made;
    return appendResult(resultsPath(),
                        {contestOf(setup), seed, utility, turns, isAssisted || isRetry});
}

QStringList records::headings()
{
    return {Tr::tr("Game"),  Tr::tr("Rules"), Tr::tr("Opponent"),     Tr::tr("Won"),
            Tr::tr("Drawn"), Tr::tr("Lost"),  Tr::tr("Quickest win"), Tr::tr("With hints or undo")};
}

QList<QStringList> records::table(const Catalog &catalog)
{
    QList<QStringList> rows;
    const auto index = openResultIndex();
    for (const Contest &key : contestsIn(*index)) {
        const auto game = catalog.find(key.game);
        const auto opponent = Player::parse(key.opponent);
        if (!game || !opponent)
            continue;
        const auto &presets = (*game)->schema.presets;
        const auto preset = std::ranges::find(presets, key.preset, &Preset::id);
        const auto [alone, assisted] = talliesOf(*index, key);
        rows << QStringList{
            (*game)->title,
            preset == presets.end() ? Tr::tr("Custom") : preset->label,
            opponent->isProgram()
                ? opponent->command()
                : QString("%1 %2")
                      .arg(opponent->label(), opponent->weights().value_or(QString()))
                      .trimmed(),
            QString::number(alone.wins),
            QString::number(alone.draws),
            QString::number(alone.losses),
            alone.wins > 0 ? Tr::tr("%n turn(s)", nullptr, alone.quickestWin) : QString(),
            assisted.isEmpty() ? QString() : assisted.text()};
    }
    return rows;
}

QString records::summaryFor(const PublicSetup &setup, Seed seed)
{
    if (!setup.opponent())
        return {};
    const auto index = openResultIndex();
    const auto [alone, assisted] = talliesOf(*index, contestOf(setup));
    QStringList lines{ratingNews(*index, *setup.game, seed)};
    lines.removeAll(QString());
    if (!alone.isEmpty())
        lines << Tr::tr("Your record here: %1.").arg(alone.text());
    if (!assisted.isEmpty())
        lines << Tr::tr("With hints or undo: %1.").arg(assisted.text());
    return lines.join(u'\n');
}

Career records::career(const Game &game)
{
    return careerAt(*openResultIndex(), game);
}

QList<QPointF> records::ratingHistory(const Game &game, int points)
{
    const auto index = openResultIndex();
    const int games = careerAt(*index, game).games;
    QList<QPointF> history;
    QSqlQuery rows = index->run(
        "SELECT time, rating FROM ratings WHERE game = ? AND (? - games) % ? = 0 ORDER BY result",
        {game.id, games, 1 + games / points});
    while (rows.next())
        history << QPointF(rows.value(0).toDouble(), rows.value(1).toDouble());
    return history;
}

} // namespace tf
