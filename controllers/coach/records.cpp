#include "controllers/coach/records.h"

#include "controllers/storage.h"
#include "model/core/files.h"
#include "model/core/json.h"
#include "model/core/text.h"

#include <QDateTime>
#include <QFile>
#include <map>

namespace tf {
namespace {

struct RecordKey
{
    QString game;
    QString preset;
    QString opponent;

    bool operator<(const RecordKey &other) const
    {
        return std::tie(game, preset, opponent)
               < std::tie(other.game, other.preset, other.opponent);
    }
};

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

QString recordsPath()
{
    return dataFolder({}).filePath("records.jsonl");
}

RecordKey keyOf(const Setup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    return {setup.game->id, preset ? preset->id : "custom", records::opponentIn(setup)->id()};
}

/// Unassisted games, and then assisted ones. A line that makes no sense is passed over.
std::map<RecordKey, std::array<Tally, 2>> readRecords()
{
    std::map<RecordKey, std::array<Tally, 2>> tallies;
    const auto bytes = readFile(recordsPath());
    for (const QByteArray &line : bytes ? bytes->split('\n') : QByteArrayList()) {
        const auto object = parseJsonObject(line);
        JsonFields fields(object ? *object : QJsonObject());
        const RecordKey key{fields.text("game"), fields.text("preset"), fields.text("opponent")};
        const qint64 utility = fields.integer("utility", -1, 1);
        const int turns = int(fields.integer("turns", 0, std::numeric_limits<int>::max()));
        const bool isAssisted = fields.flag("assisted", false);
        if (!fields.status())
            continue;
        Tally &tally = tallies[key].at(isAssisted ? 1 : 0);
        ++*std::array{&tally.losses, &tally.draws, &tally.wins}.at(utility + 1);
        tally.quickestWin = utility > 0 ? std::min(tally.quickestWin, turns) : tally.quickestWin;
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
    const auto [game, preset, opponent] = keyOf(match.setup());
    // A seed that is there already is a game being tried again, as from a save.
    const QString seed = QString::number(match.setup().seed);
    const auto earlier = readFile(recordsPath());
    const bool isRetry = earlier && earlier->contains("\"seed\":" + jsonText(seed));
    const QJsonObject result{
        {"game", game},
        {"preset", preset},
        {"opponent", opponent},
        {"seed", seed},
        {"utility",
         match.outcome() ? match.outcome()->utility(match.setup().humans().first()) : -1},
        {"turns", match.lastEntry()->turn},
        {"assisted", match.isAssisted() || isRetry},
        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)}};
    if (Status made = makeFolder(dataFolder({})); !made)
        return made;
    // Appending lets two running copies add at once; the line break ahead mends a torn line.
    QFile file(recordsPath());
    const Status added = file.open(QIODevice::Append | QIODevice::Unbuffered)
                             ? writeAll(file, '\n' + jsonText(result))
                             : Error{file.errorString()};
    return added ? added
                 : added.error().at(Tr::tr("cannot record the result in %1").arg(file.fileName()));
}

QStringList records::headings()
{
    return {Tr::tr("Game"),  Tr::tr("Rules"), Tr::tr("Opponent"),     Tr::tr("Won"),
            Tr::tr("Drawn"), Tr::tr("Lost"),  Tr::tr("Quickest win"), Tr::tr("With hints or undo")};
}

QList<QStringList> records::table(const Catalog &catalog)
{
    QList<QStringList> rows;
    for (const auto &[key, tallies] : readRecords()) {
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
    const auto [alone, assisted] = readRecords()[keyOf(match.setup())];
    QStringList lines;
    if (!alone.isEmpty())
        lines << Tr::tr("Your record here: %1.").arg(alone.text());
    if (!assisted.isEmpty())
        lines << Tr::tr("With hints or undo: %1.").arg(assisted.text());
    return lines.join(u'\n');
}

} // namespace tf
