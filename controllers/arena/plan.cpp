#include "controllers/arena/plan.h"

#include "model/base/json.h"
#include "model/storage/suffixes.h"

#include <QCryptographicHash>
#include <QDir>

#include "model/bots/bot.h"
#include <algorithm>
#include <numeric>
#include <utility>

using namespace std::chrono_literals;

namespace tf {

QJsonValue startDigest(const Setup &setup)
{
    if (!setup.start)
        return {};
    const QByteArray dealt = jsonText(startJson(*setup.firstPosition()));
    return QString(QCryptographicHash::hash(dealt, QCryptographicHash::Sha256).toHex().left(16));
}

Expected<Shard> Shard::parse(const QString &text)
{
    const QStringList parts = text.split(u'/');
    bool hasIndex = false;
    const int index = parts.first().toInt(&hasIndex);
    const int count = parts.last().toInt();
    if (parts.size() != 2 || !hasIndex || count < 1 || index < 0 || index > count)
        return Error{
            Tr::tr("expected I/N, such as 2/8, with I no more than N, not %1").arg(quoted(text))};
    return Shard{index > 0 ? index : count, count};
}

void Fixture::setSwapped(bool swapped)
{
    if (std::exchange(isSwapped, swapped) != swapped)
        std::ranges::reverse(players);
}

ArenaPlan ArenaPlan::match(const Setup &setup, int games, const Thinking &limits)
{
    ArenaPlan plan{.setup = setup, .games = games, .openingActions = usualOpening(setup)};
    for (const Seat &seat : setup.seats)
        plan.entrants << Entrant{seat.player, limits};
    return plan;
}

ArenaPlan ArenaPlan::selfPlay(Setup setup, int games)
{
    for (Seat &seat : setup.seats)
        seat.player = {Level::Master};
    setup.clock.reset();
    ArenaPlan plan = match(setup, games, {.time = 2ms});
    plan.isPaired = false;
    return plan;
}

Status ArenaPlan::check(Warnings *warnings) const
{
    const bool isMatch = format == Format::OneTable;
    if ((test || !isMatch) && seatCount() != 2) {
        return Error{
            (test ? Tr::tr("a sequential test needs rules with two seats, and these have %1")
                  : Tr::tr("a tournament needs rules with two seats, and these have %1"))
                .arg(seatCount())};
    }
    if (isMatch && entrants.size() != seatCount())
        return Error{Tr::tr("these rules have %n seat(s), and need a player for each", nullptr,
                            seatCount())};
    if (entrants.size() < 2 || entrants.size() > mostEntrants)
        return Error{Tr::tr("a tournament has from 2 to %1 players, not %2")
                         .arg(mostEntrants)
                         .arg(entrants.size())};
    if (games * tables().size() > mostGames)
        return Error{Tr::tr("that is more than %1 games in all").arg(mostGames)};
    if (test && !shard.isWhole())
        return Error{Tr::tr("a shard cannot run a sequential test; run the shards without it, and "
                            "then the test on their merged games")};
    QList<Player> players;
    for (const Entrant &entrant : entrants)
        players << entrant.player;
    if (Status ready = Bot::checkAll(players, *setup.game, setup.rules, warnings); !ready)
        return ready;
    return test ? test->check() : Status();
}

QList<QList<int>> ArenaPlan::tables() const
{
    const int count = int(entrants.size());
    if (format == Format::OneTable) {
        QList<int> all(count);
        std::iota(all.begin(), all.end(), 0);
        return {all};
    }
    QList<QList<int>> pairs;
    for (int first = 0; first < (format == Format::Gauntlet ? 1 : count); ++first) {
        for (int second = first + 1; second < count; ++second)
            pairs.append({first, second});
    }
    return pairs;
}

int ArenaPlan::gameCount() const
{
    // Each table's last series may be cut short.
    const int whole = shard.shareOf(games / series * qint64{tableCount()});
    return whole * series + (seriesCount() - whole) * (games % series);
}

int ArenaPlan::seriesCount() const
{
    return shard.shareOf((games + series - 1) / series * qint64{tableCount()});
}

int ArenaPlan::seriesOf(int game) const
{
    const int count = tableCount();
    return (game - 1) / count / series * count + (game - 1) % count + 1;
}

QList<int> ArenaPlan::gamesOf(int seriesNumber) const
{
    const int count = tableCount();
    const int first = (seriesNumber - 1) / count * series;
    QList<int> numbers;
    for (int visit = first; visit < std::min(games, first + series); ++visit)
        numbers << visit * count + (seriesNumber - 1) % count + 1;
    return numbers;
}

int ArenaPlan::tableCount() const
{
    const int count = int(entrants.size());
    if (format == Format::OneTable)
        return 1;
    return format == Format::Gauntlet ? count - 1 : count * (count - 1) / 2;
}

Fixture ArenaPlan::fixture(int number, const QList<QList<int>> &tables) const
{
    const int count = int(tables.size());
    Fixture fixture{number, (number - 1) % count, (number - 1) / count};
    fixture.deal = isPaired ? fixture.visit / seatCount() * count + fixture.table : number - 1;
    fixture.observation = isPaired ? fixture.deal : seriesOf(number);
    for (int seat = 0; seat < seatCount(); ++seat)
        fixture.players << tables[fixture.table][(seat + fixture.visit) % seatCount()];
    // An odd number of games leaves each pair a spare first move. They are shared out as the
    // colours of a chessboard are, so that nobody has more than one over an even share.
    if (format != Format::OneTable)
        fixture.setSwapped((fixture.players[0] + fixture.players[1]) % 2 == 0);
    return fixture;
}

QString ArenaPlan::pathOf(int game) const
{
    return QDir(saveFolder)
        .filePath(savePrefix + QString("%1.%2").arg(game, 4, 10, QChar(u'0')).arg(saveSuffix));
}

QJsonObject ArenaPlan::settings() const
{
    const auto each = [this](auto field) { return listJson(entrants, field); };
    const auto nameWithWeights = [this](const Entrant &one) {
        if (!one.player.weights())
            return one.player.id();
        const auto bot = Bot::of(one.player, *setup.game, setup.rules);
        return QString("%1 (%2)").arg(one.player.id(), bot ? bot->digest().left(8) : QString());
    };
    return {{"format", formatIds.at(std::size_t(format))},
            {"start", startDigest(setup)},
            {"seed", QString::number(setup.seed)},
            {"seat", each(nameWithWeights)},
            {"ms", each([](const Entrant &one) { return qint64(one.limits.time.count()); })},
            {"nodes", each([](const Entrant &one) { return valueOrNull(one.limits.nodes); })},
            {"threads", entrants.first().limits.threads},
            {"opening", openingActions},
            {"series", series > 1 ? QJsonValue(series) : QJsonValue()},
            {"grace", qint64(allowances.grace.count())},
            {"startup", qint64(allowances.startUp.count())},
            {"sprt", test ? QJsonValue(test->id()) : QJsonValue()}};
}

} // namespace tf
