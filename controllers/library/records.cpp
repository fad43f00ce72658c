#include "controllers/library/records.h"

#include "controllers/library/folders.h"
#include "model/core/text.h"
#include "model/storage/result_log.h"

#include <map>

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

QString resultsPath()
{
    return dataFolder({}).filePath("records.jsonl");
}

Contest contestOf(const PublicSetup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    return {setup.game->id, preset ? preset->id : "custom", setup.opponent()->id()};
}

/// Unassisted games, and then assisted ones.
std::map<Contest, std::array<Tally, 2>> tallyResults()
{
    std::map<Contest, std::array<Tally, 2>> tallies;
    for (const LoggedResult &result : readResults(resultsPath())) {
        Tally &tally = tallies[result.contest].at(result.isAssisted ? 1 : 0);
        ++*std::array{&tally.losses, &tally.draws, &tally.wins}.at(result.utility + 1);
        if (result.utility > 0)
            tally.quickestWin = std::min(tally.quickestWin, result.turns);
    }
    return tallies;
}

} // namespace

Status records::add(const Setup &setup, int utility, int turns, bool isAssisted)
{
    const QString seed = QString::number(setup.seed);
    // A seed that is there already is a game being tried again, as from a save.
    const bool isRetry =
        std::ranges::any_of(readResults(resultsPath()), [&](const LoggedResult &earlier) {
            return earlier.contest.game == setup.game->id && earlier.seed == seed;
        });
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
    for (const auto &[key, tallies] : tallyResults()) {
        const auto game = catalog.find(key.game);
        const auto opponent = Player::parse(key.opponent);
        if (!game || !opponent)
            continue;
        const auto &presets = (*game)->schema.presets;
        const auto preset = std::ranges::find(presets, key.preset, &Preset::id);
        const auto &[alone, assisted] = tallies;
        rows << QStringList{(*game)->title,
                            preset == presets.end() ? Tr::tr("Custom") : preset->label,
                            opponent->isProgram() ? opponent->command : opponent->label(),
                            QString::number(alone.wins),
                            QString::number(alone.draws),
                            QString::number(alone.losses),
                            alone.wins > 0 ? Tr::tr("%n turn(s)", nullptr, alone.quickestWin)
                                           : QString(),
                            assisted.isEmpty() ? QString() : assisted.text()};
    }
    return rows;
}

QString records::summaryFor(const PublicSetup &setup)
{
    if (!setup.opponent())
        return {};
    const auto [alone, assisted] = tallyResults()[contestOf(setup)];
    QStringList lines;
    if (!alone.isEmpty())
        lines << Tr::tr("Your record here: %1.").arg(alone.text());
    if (!assisted.isEmpty())
        lines << Tr::tr("With hints or undo: %1.").arg(assisted.text());
    return lines.join(u'\n');
}

} // namespace tf
