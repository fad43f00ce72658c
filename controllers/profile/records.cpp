#include "controllers/profile/records.h"

#include "controllers/profile/profile_store.h"
#include "model/base/text.h"
#include "model/statistics/score_estimate.h"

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
std::array<Tally, 2> talliesOf(ProfileStore &store, const Contest &contest)
{
    std::array<Tally, 2> tallies;
    store.forEach("SELECT assisted, utility, count(*), min(turns) FROM results WHERE game = ? AND "
                  "preset = ? AND opponent = ? GROUP BY assisted, utility",
                  {contest.game, contest.preset, contest.opponent}, [&](const QVariantList &row) {
                      Tally &tally = tallies.at(row[0].toBool() ? 1 : 0);
                      const int utility = std::clamp(row[1].toInt(), -1, 1);
                      *std::array{&tally.losses, &tally.draws, &tally.wins}.at(utility + 1) =
                          row[2].toInt();
                      if (utility > 0)
                          tally.quickestWin = row[3].toInt();
                  });
    return tallies;
}

QList<Contest> contestsIn(ProfileStore &store)
{
    QList<Contest> contests;
    store.forEach("SELECT DISTINCT game, preset, opponent FROM results", {},
                  [&](const QVariantList &row) {
                      contests << Contest{row[0].toString(), row[1].toString(), row[2].toString()};
                  });
    const auto levelOf = [](const Contest &contest) {
        const auto level = parseLevel(contest.opponent);
        return level ? int(*level) : 0;
    };
    std::ranges::stable_sort(contests, {}, [&](const Contest &contest) {
        return std::tuple(contest.game, contest.preset, levelOf(contest));
    });
    return contests;
}

std::optional<ProfileRow> latestRating(ProfileStore &store, const QString &game)
{
    return store.find(tables::ratings(), "WHERE game = ? ORDER BY sortTime DESC, id DESC", {game});
}

Career careerIn(const ProfileRow &row)
{
    return {row["time"].toLongLong(),
            {row["rating"].toDouble(), row["deviation"].toDouble(), row["volatility"].toDouble()},
            row["games"].toInt(),
            row["streak"].toInt(),
            row["longest"].toInt(),
            row["beaten"].toInt()};
}

ProfileRow ratingRow(const ProfileRow &result, const Career &career)
{
    return {tables::ratings(),
            {{"key", result.key()},
             {"game", result["game"]},
             {"games", career.games},
             {"sortTime", result["sortTime"]},
             {"time", career.time},
             {"rating", career.glicko.rating},
             {"deviation", career.glicko.deviation},
             {"volatility", career.glicko.volatility},
             {"streak", career.streak},
             {"longest", career.longest},
             {"beaten", career.beaten}}};
}

/// An imported result may be older than some that are rated, which are then rated again.
void rateSince(ProfileStore &store, const QString &game, qint64 sortTime)
{
    QVariantList outdated;
    store.select(tables::ratings(), "WHERE game = ? AND sortTime > ?", {game, sortTime},
                 [&](const ProfileRow &row) { outdated << row.key(); });
    for (const QVariant &key : std::as_const(outdated))
        store.remove(tables::ratings(), key);

    const auto latest = latestRating(store, game);
    Career career = latest ? careerIn(*latest) : Career();
    store.select(tables::results(),
                 "WHERE game = ? AND sortTime >= ? AND level > 0 AND key NOT IN (SELECT key FROM "
                 "ratings) ORDER BY sortTime, id",
                 {game, sortTime}, [&](const ProfileRow &result) {
                     if (career.games == 0)
                         career.glicko.rating = result["newcomerRating"].toDouble();
                     career.add(result["time"].toLongLong(), Level(result["level"].toInt()),
                                result["opponentRating"].toDouble(), result["utility"].toInt());
                     store.add(ratingRow(result, career));
                 });
}

/// Empty unless the last result was a rated one with this seed.
QString ratingNews(ProfileStore &store, const Game &game, Seed seed)
{
    const auto result = store.find(tables::results(), "ORDER BY id DESC");
    const auto rating = latestRating(store, game.id);
    if (!result || !rating || result->key() != rating->key()
        || (*result)["seed"] != QString::number(seed))
        return {};
    const Career career = careerIn(*rating);
    const auto before = store.find(tables::ratings(),
                                   "WHERE game = ? AND games < ? ORDER BY sortTime DESC, id DESC",
                                   {game.id, career.games});
    if (!before)
        return Tr::tr("Your first rating: %1").arg(career.ratingText());
    return Tr::tr("Your rating: %1 (%2)")
        .arg(career.ratingText(),
             signedText(qRound(career.glicko.rating) - qRound((*before)["rating"].toDouble()), 0));
}

} // namespace

LoggedResult records::resultOf(const Setup &setup, int utility, int turns, bool isAssisted)
{
    return {contestOf(setup), QString::number(setup.seed), utility, turns, isAssisted};
}

std::optional<Stakes> records::stakesOf(const PublicSetup &setup)
{
    const Game &game = *setup.game;
    const auto level = parseLevel(setup.opponent()->id());
    if (!level || !game.schema.presetWith(setup.rules))
        return std::nullopt;
    // To win among several is as hard as to beat one who is that much stronger.
    return Stakes{int(*level), game.cast.at(*level).rating + eloOf(0.5, int(setup.seats.size())),
                  newCareer(game).glicko.rating};
}

bool records::has(ProfileStore &store, const LoggedResult &result)
{
    return store
        .find(tables::results(), "INDEXED BY seeds WHERE seed = ? AND game = ?",
              {result.seed, result.contest.game})
        .has_value();
}

void records::add(ProfileStore &store, const QByteArray &key, const LoggedResult &result,
                  const std::optional<Stakes> &stakes)
{
    const Stakes rated = stakes && !result.isAssisted ? *stakes : Stakes();
    const qint64 time = storedTime(result.time);
    store.add({tables::results(),
               {{"key", key},
                {"time", time},
                {"sortTime", store.nextSortTime(tables::results(), result.contest.game, time)},
                {"game", result.contest.game},
                {"preset", result.contest.preset},
                {"opponent", result.contest.opponent},
                {"seed", result.seed},
                {"utility", result.utility},
                {"turns", result.turns},
                {"assisted", int(result.isAssisted)},
                {"level", rated.level},
                {"opponentRating", rated.opponentRating},
                {"newcomerRating", rated.newcomerRating}}});
}

void records::rateNewResults(ProfileStore &store)
{
    QList<QVariantList> earliest;
    store.forEach("SELECT game, min(sortTime) FROM results NOT INDEXED WHERE id > ? AND level > 0 "
                  "GROUP BY game",
                  {store.lastOldResult()}, [&](const QVariantList &row) { earliest << row; });
    for (const QVariantList &row : std::as_const(earliest))
        rateSince(store, row[0].toString(), row[1].toLongLong());
}

QStringList records::headings()
{
    return {Tr::tr("Game"),  Tr::tr("Rules"), Tr::tr("Opponent"),     Tr::tr("Won"),
            Tr::tr("Drawn"), Tr::tr("Lost"),  Tr::tr("Quickest win"), Tr::tr("With hints or undo")};
}

QList<QStringList> records::table(ProfileStore &store, const Catalog &catalog)
{
    QList<QStringList> rows;
    for (const Contest &key : contestsIn(store)) {
        const auto game = catalog.find(key.game);
        const auto opponent = Player::parse(key.opponent);
        if (!game || !opponent)
            continue;
        const auto &presets = (*game)->schema.presets;
        const auto preset = std::ranges::find(presets, key.preset, &Preset::id);
        const auto [alone, assisted] = talliesOf(store, key);
        rows << QStringList{
            (*game)->title,
            preset == presets.end() ? Tr::tr("Custom") : preset->label,
            opponent->isProgram() ? opponent->command()
                                  : QString("%1 %2")
                                        .arg((*game)->cast.labelOf(*opponent),
                                             opponent->weights().value_or(QString()))
                                        .trimmed(),
            QString::number(alone.wins),
            QString::number(alone.draws),
            QString::number(alone.losses),
            alone.wins > 0 ? Tr::tr("%n turn(s)", nullptr, alone.quickestWin) : QString(),
            assisted.isEmpty() ? QString() : assisted.text()};
    }
    return rows;
}

QString records::summaryFor(ProfileStore &store, const PublicSetup &setup, Seed seed)
{
    if (!setup.opponent())
        return {};
    const auto [alone, assisted] = talliesOf(store, contestOf(setup));
    QStringList lines{ratingNews(store, *setup.game, seed)};
    lines.removeAll(QString());
    if (!alone.isEmpty())
        lines << Tr::tr("Your record here: %1.").arg(alone.text());
    if (!assisted.isEmpty())
        lines << Tr::tr("With hints or undo: %1.").arg(assisted.text());
    return lines.join(u'\n');
}

Career records::newCareer(const Game &game)
{
    return {.glicko = {.rating = double(game.cast.at(Level::Casual).rating)}};
}

Career records::career(ProfileStore &store, const Game &game)
{
    const auto latest = latestRating(store, game.id);
    return latest ? careerIn(*latest) : newCareer(game);
}

QList<Level> records::levelsBeaten(ProfileStore &store, const Game &game)
{
    QList<Level> levels;
    store.forEach("SELECT DISTINCT level FROM results WHERE game = ? AND utility > 0 AND level "
                  "BETWEEN 1 AND ?",
                  {game.id, int(Level::Master)},
                  [&](const QVariantList &row) { levels << Level(row[0].toInt()); });
    return levels;
}

QList<QPointF> records::ratingHistory(ProfileStore &store, const Game &game, int points)
{
    const int games = career(store, game).games;
    QList<QPointF> history;
    store.select(tables::ratings(), "WHERE game = ? AND (? - games) % ? = 0 ORDER BY sortTime, id",
                 {game.id, games, 1 + games / points}, [&](const ProfileRow &row) {
                     history << QPointF(row["time"].toDouble(), row["rating"].toDouble());
                 });
    return history;
}

} // namespace tf
