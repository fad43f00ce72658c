#include "controllers/coach/records.h"

#include "controllers/coach/result_log.h"
#include "model/core/text.h"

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

Contest contestOf(const Setup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    return {setup.game->id, preset ? preset->id : "custom", records::opponentIn(setup)->id()};
}

/// Unassisted games, and then assisted ones.
std::map<Contest, std::array<Tally, 2>> tallyResults()
{
    std::map<Contest, std::array<Tally, 2>> tallies;
    for (const LoggedResult &result : readResults()) {
        Tally &tally = tallies[result.contest].at(result.isAssisted ? 1 : 0);
        ++*std::array{&tally.losses, &tally.draws, &tally.wins}.at(result.utility + 1);
        if (result.utility > 0)
            tally.quickestWin = std::min(tally.quickestWin, result.turns);
    }
    return tallies;
}

} // namespace

std::optional<Player> records::opponentIn(const Setup &setup)
{
    if (setup.humans().size() != 1)
        return std::nullopt;
    if (const QStringList programs = setup.programs(); !programs.isEmpty())
        return Player{.command = programs.first()};
    return std::ranges::max(setup.seats, {}, [](const Seat &seat) { return seat.player.level; })
        .player;
}

Status records::add(const Match &match)
{
    const Setup &setup = match.setup();
    const QString seed = QString::number(setup.seed);
    // A seed that is there already is a game being tried again, as from a save.
    const bool isRetry = std::ranges::any_of(readResults(), [&](const LoggedResult &earlier) {
        return earlier.contest.game == setup.game->id && earlier.seed == seed;
    });
    return appendResult({contestOf(setup), seed,
                         match.outcome() ? match.outcome()->utility(setup.humans().first()) : -1,
                         match.lastEntry()->turn, match.isAssisted() || isRetry});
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

QString records::summaryFor(const Match &match)
{
    if (!opponentIn(match.setup()))
        return {};
    const auto [alone, assisted] = tallyResults()[contestOf(match.setup())];
    QStringList lines;
    if (!alone.isEmpty())
        lines << Tr::tr("Your record here: %1.").arg(alone.text());
    if (!assisted.isEmpty())
        lines << Tr::tr("With hints or undo: %1.").arg(assisted.text());
    return lines.join(u'\n');
}

} // namespace tf
