#include "controllers/arena/plan.h"

#include "controllers/arena/fixture_list.h"
#include "model/base/json.h"
#include "model/bots/bot.h"
#include "model/storage/suffixes.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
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
    if (test && seatCount() != 2) {
        return Error{Tr::tr("a sequential test needs rules with two seats, and these have %1")
                         .arg(seatCount())};
    }
    if (isMatch && entrants.size() != seatCount())
        return Error{Tr::tr("these rules have %n seat(s), and need a player for each", nullptr,
                            seatCount())};
    if (entrants.size() < seatCount() || entrants.size() > mostEntrants)
        return Error{Tr::tr("a tournament under these rules has from %1 to %2 players, not %3")
                         .arg(seatCount())
                         .arg(mostEntrants)
                         .arg(entrants.size())};
    if (Status apart = checkNames(entrants); !apart)
        return apart;
    if (games * FixtureList(*this).tables().size() > mostGames)
        return Error{Tr::tr("that is more than %1 games in all").arg(mostGames)};
    if (test && !shard.isWhole())
        return Error{Tr::tr("a shard cannot run a sequential test; run the shards without it, and "
                            "then the test on their merged games")};
    QList<Player> players;
    for (const Entrant &entrant : entrants)
        players << entrant.player;
    if (Status ready = Bot::checkAll(players, *setup.game, setup.rules, warnings); !ready)
        return ready;
    if (Status confined = sandbox ? sandbox->check() : Status(); !confined)
        return confined;
    return test ? test->check() : Status();
}

int ArenaPlan::gameCount() const
{
    return FixtureList(*this).gameCount();
}

bool ArenaPlan::hasNames() const
{
    return !std::ranges::all_of(entrants, &QString::isEmpty, &Entrant::name);
}

ArenaPlan ArenaPlan::asOf(int entries) const
{
    ArenaPlan earlier = *this;
    if (entries < lateEntries.size()) {
        earlier.entrants.resize(lateEntries[entries].entrantsBefore);
        earlier.lateEntries.resize(entries);
    }
    return earlier;
}

QString ArenaPlan::pathOf(int game) const
{
    return QDir(saveFolder)
        .filePath(savePrefix + QString("%1.%2").arg(game, 4, 10, QChar(u'0')).arg(saveSuffix));
}

QString ArenaPlan::idOf(const Entrant &entrant) const
{
    if (!entrant.player.weights())
        return entrant.player.id();
    const auto bot = Bot::of(entrant.player, *setup.game, setup.rules);
    return QString("%1 (%2)").arg(entrant.player.id(), bot ? bot->digest().left(8) : QString());
}

QJsonObject ArenaPlan::settings() const
{
    const auto each = [this](auto field) { return listJson(entrants, field); };
    const QJsonArray entries = listJson(lateEntries, [](const LateEntry &entry) {
        return QJsonArray{entry.entrantsBefore, entry.gamesBefore};
    });
    return {{"format", formatIds.at(std::size_t(format))},
            {"start", startDigest(setup)},
            {"seed", QString::number(setup.seed)},
            {"seat", each([this](const Entrant &one) { return idOf(one); })},
            {"name", hasNames() ? each([](const Entrant &one) { return one.name; }) : QJsonValue()},
            {"lateEntries", entries.isEmpty() ? QJsonValue() : entries},
            {"clock", setup.clock ? QJsonValue(setup.clock->id()) : QJsonValue()},
            {"sandbox", sandbox ? QJsonValue("set") : QJsonValue()},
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
