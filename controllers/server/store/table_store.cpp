#include "controllers/server/store/table_store.h"

#include "model/base/seed.h"
#include "model/base/text.h"

namespace tf::club {

Expected<std::optional<TableRecord>> TableStore::read(Id table) const
{
    QVariantList row;
    if (!m_file.forEach("SELECT terms, seed, round, league, league_round, ladder, state FROM "
                        "tables WHERE id = ?",
                        {table}, [&](const QVariantList &found) { row = found; }))
        return Error{Tr::tr("it cannot be read")};
    if (row.isEmpty())
        return std::optional<TableRecord>();

    const auto terms = decodeTerms(row[0].toString());
    const auto seed = parseSeed(row[1].toString());
    if (!terms || !seed)
        return terms ? Error{Tr::tr("its seed cannot be read")} : terms.error();
    TableRecord record{table,
                       *terms,
                       *seed,
                       row[2].toInt(),
                       row[3].isNull() ? std::nullopt : std::optional(row[3].toLongLong()),
                       row[4].toInt(),
                       row[5].toBool()};
    if (const Status seated = readSeats(record); !seated)
        return seated.error();
    if (!row[6].isNull()) {
        const auto state = TableState::decode(row[6].toString(), int(record.seats.size()));
        if (!state)
            return Error{Tr::tr("its state cannot be read")};
        record.state = *state;
    }
    return std::optional(record);
}

Status TableStore::readSeats(TableRecord &record) const
{
    bool areSound = true;
    m_file.forEach("SELECT member, name, player, color FROM seats LEFT JOIN members ON id = member "
                   "WHERE table_id = ? ORDER BY seat",
                   {record.id}, [&](const QVariantList &row) {
                       const auto color = parseColor(row[3].toString());
                       Seat seat{row[1].toString(), Player::remote(), color ? *color : SeatColor()};
                       // Only ever a level, so that nothing in the file can have a program run.
                       if (const auto level =
                               row[0].isNull() ? parseLevel(row[2].toString()) : Error())
                           seat = {levelName(*level), *level, seat.color};
                       areSound &= color && !seat.name.isEmpty();
                       record.seats << seat;
                       record.members << row[0].toLongLong();
                   });
    if (!areSound || record.seats.isEmpty() || record.seats.size() > seatColorCount)
        return Error{Tr::tr("its seats cannot be read")};
    for (qsizetype seat = 0; seat < record.seats.size(); ++seat) {
        QList<Seat> others = record.seats;
        if (const Seat own = others.takeAt(seat); own.player.isBot())
            record.seats[seat].name = nameApartFrom(others, own.name);
    }
    return {};
}

QStringList TableStore::actions(Id table) const
{
    QStringList found;
    m_file.forEach("SELECT action FROM actions WHERE table_id = ? ORDER BY number", {table},
                   [&](const QVariantList &row) { found << row[0].toString(); });
    return found;
}

ChatLog TableStore::chat(Id table) const
{
    std::deque<ChatLog::Entry> entries;
    m_file.forEach(
        "SELECT id, seat, name, text, for_watchers FROM remarks WHERE table_id = ? ORDER BY id",
        {table}, [&](const QVariantList &row) {
            const auto seat = row[1].isNull() ? std::nullopt : std::optional(row[1].toInt());
            entries.push_back({{row[0].toLongLong(), seat, row[2].toString(), row[3].toString()},
                               row[4].toBool()});
        });
    return ChatLog(std::move(entries));
}

std::optional<Id> TableStore::leagueOf(Id table) const
{
    const QVariant league = m_file.value("SELECT league FROM tables WHERE id = ?", {table});
    return league.isNull() ? std::nullopt : std::optional(league.toLongLong());
}

QList<Id> TableStore::inPlayFor(Id member) const
{
    return m_file.ids("SELECT table_id FROM seats WHERE member = ? AND stage = ? ORDER BY table_id",
                      {member, Playing});
}

QList<Id> TableStore::uncollectedBy(Id member, int most) const
{
    return m_file.ids(
        "SELECT table_id FROM seats WHERE member = ? AND stage = ? ORDER BY table_id DESC LIMIT ?",
        {member, Uncollected, most});
}

QList<Id> TableStore::newestInPlay(int most) const
{
    return m_file.ids("SELECT id FROM tables WHERE over = 0 ORDER BY id DESC LIMIT ?", {most});
}

int TableStore::countInPlayFor(Id member) const
{
    return m_file
        .value("SELECT count(*) FROM seats WHERE member = ? AND stage = ?", {member, Playing})
        .toInt();
}

int TableStore::countAgainstBotsFor(Id member) const
{
    return m_file
        .value("SELECT count(*) FROM seats AS own WHERE member = ? AND stage = ? AND EXISTS "
               "(SELECT 1 FROM seats WHERE table_id = own.table_id AND +member IS NULL)",
               {member, Playing})
        .toInt();
}

bool TableStore::isOnLadderGame(Id member) const
{
    return m_file
        .value("SELECT 1 FROM seats JOIN tables ON id = table_id WHERE member = ? AND stage = ? "
               "AND ladder = 1 LIMIT 1",
               {member, Playing})
        .toBool();
}

QList<Id> TableStore::due(TimeSource::Moment now) const
{
    return m_file.ids("SELECT id FROM tables WHERE wake <= ? ORDER BY wake",
                      {qint64(now.time_since_epoch().count())});
}

bool TableStore::isAnyWaiting() const
{
    return m_file.value("SELECT 1 FROM tables WHERE wake NOT NULL LIMIT 1").toBool();
}

Id TableStore::add(const TableRecord &record)
{
    const Id table = m_file.insert("INSERT INTO tables (terms, seed, round, league, league_round, "
                                   "ladder, wake) VALUES (?, ?, 0, ?, ?, ?, 0)",
                                   {encodeTerms(record.terms), QString::number(record.seed),
                                    orNull(record.league), record.leagueRound, record.isLadder});
    addSeats(table, record);
    return table;
}

void TableStore::addSeats(Id table, const TableRecord &record)
{
    for (int seat = 0; seat < record.seats.size(); ++seat) {
        const Id member = record.members[seat];
        m_file.write(
            "INSERT INTO seats (table_id, seat, member, player, color) VALUES (?, ?, ?, ?, ?)",
            {table, seat, member == 0 ? QVariant() : member, record.seats[seat].player.id(),
             colorId(record.seats[seat].color)});
    }
}

void TableStore::setState(Id table, const TableState &state, std::optional<TimeSource::Moment> wake)
{
    m_file.write(
        "UPDATE tables SET state = ?, wake = ? WHERE id = ?",
        {state.encode(), wake ? qint64(wake->time_since_epoch().count()) : QVariant(), table});
}

void TableStore::addAction(Id table, int number, const QString &action)
{
    m_file.write("INSERT INTO actions VALUES (?, ?, ?)", {table, number, action});
}

void TableStore::dropActionsFrom(Id table, int number)
{
    m_file.write("DELETE FROM actions WHERE table_id = ? AND number >= ?", {table, number});
}

void TableStore::addRemark(Id table, const ChatLog::Entry &entry)
{
    const Remark &remark = entry.remark;
    m_file.write(
        "INSERT OR REPLACE INTO remarks VALUES (?, ?, ?, ?, ?, ?)",
        {table, remark.id, orNull(remark.seat), remark.name, remark.text, entry.isForWatchers});
    m_file.write("DELETE FROM remarks WHERE table_id = ? AND id <= (SELECT id FROM remarks WHERE "
                 "table_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
                 {table, table, ChatLog::mostKept});
}

void TableStore::finish(const TableRecord &record)
{
    const QList<int> &best = record.state->best;
    m_file.write("UPDATE tables SET over = 1, wake = NULL WHERE id = ?", {record.id});
    for (int seat = 0; seat < record.seats.size(); ++seat) {
        m_file.write(
            "UPDATE seats SET stage = ?, score = ? WHERE table_id = ? AND seat = ?",
            {Uncollected, best.contains(seat) ? 1.0 / double(best.size()) : 0.0, record.id, seat});
    }
}

void TableStore::abandon(Id table)
{
    m_file.write("UPDATE tables SET over = 1, wake = NULL WHERE id = ?", {table});
    m_file.write("UPDATE seats SET stage = ?, score = coalesce(score, 0) WHERE table_id = ?",
                 {Collected, table});
}

void TableStore::collect(Id table, int seat)
{
    m_file.write("UPDATE seats SET stage = ? WHERE table_id = ? AND seat = ?",
                 {Collected, table, seat});
}

void TableStore::beginRematch(const TableRecord &record)
{
    const Id archived =
        m_file.insert("INSERT INTO tables SELECT NULL, terms, seed, round, league, league_round, "
                      "ladder, over, wake, state FROM tables WHERE id = ?",
                      {record.id});
    m_file.write("UPDATE actions SET table_id = ? WHERE table_id = ?", {archived, record.id});
    // Everyone agreed to the rematch at the finished game, and so has it.
    m_file.write("UPDATE seats SET table_id = ?, stage = ? WHERE table_id = ?",
                 {archived, Collected, record.id});
    m_file.write("UPDATE tables SET seed = ?, round = ?, over = 0 WHERE id = ?",
                 {QString::number(record.seed), record.round, record.id});
    addSeats(record.id, record);
}

void TableStore::pruneLadderGames(int kept)
{
    const QList<Id> old =
        m_file.ids("SELECT id FROM tables WHERE ladder = 1 AND over = 1 AND id <= (SELECT id FROM "
                   "tables WHERE ladder = 1 ORDER BY id DESC LIMIT 1 OFFSET ?)",
                   {kept});
    for (const Id table : old) {
        for (const char *part : {"actions", "remarks", "seats"})
            m_file.write(QString("DELETE FROM %1 WHERE table_id = ?").arg(part), {table});
        m_file.write("DELETE FROM tables WHERE id = ?", {table});
    }
}

} // namespace tf::club
