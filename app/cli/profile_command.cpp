#include "app/cli/commands.h"
#include "controllers/profile/profile_files.h"
#include "controllers/profile/progress.h"
#include "model/base/json.h"
#include "model/games/catalog.h"

namespace tf {

namespace {

struct ProfileOverview
{
    qint64 games = 0;
    qint64 reviews = 0;
    qint64 results = 0;
    UserProgress progress;

    /// The numbers of those that are done, from 1.
    QList<int> tutorialsOf(const Game &game) const
    {
        QList<int> done;
        for (const int number : {0, 1}) {
            if (progress.milestones.contains(progress::tutorialMilestone(game.id, number)))
                done << number + 1;
        }
        return done;
    }
};

QJsonObject careerJson(const Career &career)
{
    return {{"rating", qRound(career.glicko.rating)},
            {"deviation", qRound(career.glicko.deviation)},
            {"provisional", career.glicko.isProvisional()},
            {"games", career.games},
            {"streak", career.streak},
            {"longestStreak", career.longest},
            {"levelBeaten", career.beaten}};
}

QString overviewJson(const ProfileOverview &overview)
{
    QJsonObject ratings;
    QJsonObject puzzles;
    QJsonObject tutorials;
    for (const Game &game : builtInGames().games) {
        const PuzzleRating rating = puzzleRating(overview.progress.puzzleTries, game.id);
        ratings[game.id] = careerJson(overview.progress.careers[game.id]);
        puzzles[game.id] = QJsonObject{{"rating", rating.rating}, {"tried", rating.puzzles}};
        tutorials[game.id] = listJson(overview.tutorialsOf(game), std::identity());
    }
    return jsonText(QJsonObject{{"games", overview.games},
                                {"reviews", overview.reviews},
                                {"results", overview.results},
                                {"ratings", ratings},
                                {"puzzles", puzzles},
                                {"tutorials", tutorials}});
}

QString overviewText(const ProfileOverview &overview)
{
    QStringList lines{
        Tr::tr("%n game(s) in your library, %1 with a review", nullptr, int(overview.games))
            .arg(overview.reviews)};
    for (const Game &game : builtInGames().games) {
        const Career career = overview.progress.careers[game.id];
        const PuzzleRating rating = puzzleRating(overview.progress.puzzleTries, game.id);
        lines << QString() << game.title
              << "  "
                     + Tr::tr("Rating %1, from %n game(s)", nullptr, career.games)
                           .arg(career.ratingText())
              << "  "
                     + Tr::tr("Puzzle rating %1, from %n puzzle(s)", nullptr, rating.puzzles)
                           .arg(rating.rating)
              << "  "
                     + Tr::tr("%n tutorial(s) done", nullptr,
                              int(overview.tutorialsOf(game).size()));
    }
    return lines.join(u'\n');
}

Expected<QString> describeProfile(ProfileFiles &files, bool asJson)
{
    ProfileOverview overview;
    Status status = files.check();
    if (status) {
        status = files.read([&](ProfileStore &store) {
            overview = {store.count(tables::games()), store.count(tables::reviews()),
                        store.count(tables::results()), progress::read(store, builtInGames())};
        });
    }
    if (!status)
        return status.error();
    return asJson ? overviewJson(overview) : overviewText(overview);
}

Expected<QString> transferProfile(ProfileFiles &files, const QString &verb, const QString &path)
{
    if (verb == "import")
        return files.importFrom(path);
    const Status exported = files.exportTo(path);
    return exported ? Expected(Tr::tr("Exported to %1.").arg(path)) : exported.error();
}

ExitCode runProfile(const QCommandLineParser &parser)
{
    const QStringList words = parser.positionalArguments();
    if (!words.isEmpty() && words.first() != "export" && words.first() != "import")
        return report({Tr::tr("expected export or import, not %1").arg(quoted(words.first()))},
                      BadUsage);
    if (words.size() == 1)
        return report({Tr::tr("%1 needs a file").arg(words.first())}, BadUsage);

    // Long enough for another running copy to migrate a very large library.
    ProfileFiles files(builtInGames(), {std::chrono::seconds(30)});
    const bool asJson = parser.isSet("json");
    Expected<QString> text = words.isEmpty() ? describeProfile(files, asJson)
                                             : transferProfile(files, words[0], words[1]);
    if (text && asJson && !words.isEmpty())
        text = describeProfile(files, true);
    printWarnings(files.takeNotices());
    if (!text)
        return report(text.error(), Failure);
    print(*text);
    return Success;
}

} // namespace

Command profileCommand()
{
    return {.name = "profile",
            .synopsis = "[export FILE | import FILE] [--json]",
            .summary = Tr::tr("Shows your games and ratings, or moves them to another machine."),
            .mostWords = 2,
            .addOptions =
                [](QCommandLineParser &parser) {
                    parser.addOption({"json", Tr::tr("Print what the profile holds as JSON.")});
                },
            .run = runProfile};
}

} // namespace tf
