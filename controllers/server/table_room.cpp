#include "controllers/server/table_room.h"

#include "model/base/seed.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

using namespace std::chrono_literals;

namespace tf::club {

TableRoom::TableRoom(Context &club)
    : m_club(club), m_bots(std::clamp(QThread::idealThreadCount() - 1, 1, club.limits.botThreads))
{
    connect(&m_waking, &QTimer::timeout, this, &TableRoom::wakeSome);
    connect(&club.batch, &Batch::rolledBack, this, &TableRoom::reload);
    connect(&club.batch, &Batch::recovered, this, [this] {
        for (const auto &[id, table] : m_loaded)
            table->followBatch();
    });
}

Status TableRoom::checkRoomFor(const Member &member, const Terms &terms) const
{
    const Limits &limits = m_club.limits;
    if (m_club.tables.countInPlayFor(member.id) >= limits.tablesPerMember)
        return Error{
            tr("%1 has %n unfinished game(s), which is the limit", nullptr, limits.tablesPerMember)
                .arg(member.name)};
    if (!terms.bots.isEmpty()
        && m_club.tables.countAgainstBotsFor(member.id) >= limits.tablesAgainstBots)
        return Error{tr("%1 has %n unfinished game(s) with built-in bots, which is the limit",
                        nullptr, limits.tablesAgainstBots)
                         .arg(member.name)};
    return {};
}

Expected<Id> TableRoom::open(const Plan &plan)
{
    const auto setup = plan.terms.setup(m_club.catalog);
    if (!setup)
        return setup.error();
    QList<std::pair<Id, Player>> sitters;
    QStringList names;
    for (const Member &member : plan.members) {
        sitters.emplaceBack(member.id, Player::remote());
        names << member.name;
    }
    for (const Level level : plan.terms.bots)
        sitters.emplaceBack(0, level);
    if (sitters.size() != setup->seats.size())
        return Error{tr("the players do not fit the seats")};
    if (!plan.league)
        Random(freshSeed()).shuffle(sitters);

    TableRecord record{0,           plan.terms,       freshSeed(),   0,
                       plan.league, plan.leagueRound, plan.isLadder, setup->seats};
    const auto bots = std::ranges::count(plan.members, true, &Member::isBot);
    record.terms.isRated &= plan.terms.bots.isEmpty() && (bots == 0 || bots == plan.members.size());
    for (qsizetype seat = 0; seat < sitters.size(); ++seat) {
        record.members << sitters[seat].first;
        record.seats[seat].player = sitters[seat].second;
    }
    const Id table = m_club.tables.add(record);
    m_club.batch.log(tr("table %1: %2 begins for %3")
                         .arg(QString::number(table), plan.terms.game, names.join(", ")));
    if (plan.league) {
        m_due << table;
        m_waking.start(0);
    } else if (const auto loaded = load(table); !loaded) {
        return loaded.error();
    }
    return table;
}

QList<Card> TableRoom::cards(const QList<Id> &tables, Id member) const
{
    QList<Card> found;
    for (const Id table : tables) {
        if (const auto record = read(table))
            found << record->card(member, m_club.time.now());
    }
    return found;
}

void TableRoom::welcome(Connection &connection)
{
    const Id member = connection.member.id;
    const QList<Id> inPlay = m_club.tables.inPlayFor(member);
    if (connection.wantsCards)
        return connection.tell(OwnTables{
            cards(inPlay + m_club.tables.uncollectedBy(member, m_club.limits.uncollectedListed),
                  member)});
    for (const Id id : inPlay) {
        const auto table = load(id);
        if (!table)
            connection.refuse({{"op", Watch::op}, {"table", id}}, {table.error().message});
        else if (!connection.tableChannel(id))
            (*table)->admit(connection, std::nullopt);
    }
}

Status TableRoom::watch(Connection &connection, const Watch &asked)
{
    if (!connection.tableChannel(asked.table)
        && connection.openTables().size() >= m_club.limits.watchedTables)
        return Error{tr("you have %n table(s) open, which is the limit; leave one", nullptr,
                        m_club.limits.watchedTables)};
    const auto table = load(asked.table);
    if (!table)
        return table.error();
    (*table)->admit(connection, asked.lastHeard);
    return {};
}

Status TableRoom::pass(Connection &connection, const AtTable &asked, const QByteArray &line)
{
    const auto table = load(asked.table);
    if (!table)
        return table.error();
    const TableRecord &record = (*table)->record();
    if (!connection.tableChannel(asked.table) && !record.seatOf(connection.member.id))
        return Error{tr("you have no seat at table %1").arg(asked.table)};
    // Offering a rematch, or agreeing to one.
    const auto *answer = std::get_if<request::Answer>(&asked.request);
    if (record.isOver()
        && (std::holds_alternative<request::Propose>(asked.request)
            || (answer && answer->accepts))) {
        if (Status fits = checkRoomFor(connection.member, record.terms); !fits)
            return fits;
    }

    if (!connection.tableChannel(asked.table))
        (*table)->admit(connection, std::nullopt);
    Channel *channel = connection.tableChannel(asked.table);
    if (!channel)
        return Error{tr("the table is busy; try again in a moment")};
    emit channel->received(line);
    return {};
}

Status TableRoom::collect(Connection &connection, Id table)
{
    const auto record = read(table);
    if (!record)
        return record.error();
    Card card = record->card(connection.member.id, m_club.time.now());
    if (!card.seat)
        return Error{tr("you have no seat at table %1").arg(table)};
    if (!card.isOver)
        return {}; // A rematch has begun, and the game before it counts as collected.
    m_club.tables.collect(table, *card.seat);
    card.isCollected = true;
    connection.tell(card);
    return {};
}

Status TableRoom::end(Id table)
{
    const auto loaded = load(table);
    if (m_damaged.contains(table)) {
        m_club.tables.abandon(table);
        if (const auto league = m_club.tables.leagueOf(table))
            emit leagueGameEnded(*league);
        return {};
    }
    if (!loaded)
        return loaded.error();
    if ((*loaded)->record().isOver())
        return Error{tr("the game is over")};
    (*loaded)->callOff(tr("An organiser has called the game off."), std::nullopt);
    return {};
}

void TableRoom::callOffAllOf(const Member &member)
{
    for (const Id id : m_club.tables.inPlayFor(member.id)) {
        if (const auto table = load(id))
            (*table)->callOff(tr("The game is called off, as %1 has been removed from the club.")
                                  .arg(member.name),
                              (*table)->record().seatOf(member.id));
    }
}

void TableRoom::rename(const Member &member)
{
    for (const auto &[id, table] : m_loaded)
        table->rename(member.id, member.name);
    for (const Id id : m_club.tables.inPlayFor(member.id)) {
        if (const auto record = read(id))
            tellCards(*record);
    }
    emit changed();
}

void TableRoom::tick()
{
    for (const auto &[id, table] : m_loaded) {
        if (table->record().isOver())
            table->wake();
    }
    std::erase_if(m_loaded, [](const auto &entry) { return entry.second->isIdle(); });
    if (m_due.isEmpty() && !m_club.batch.isStalled())
        m_due = m_club.tables.due(m_club.time.now());
    wakeSome();
}

Expected<TableRecord> TableRoom::read(Id table) const
{
    if (const auto loaded = m_loaded.find(table); loaded != m_loaded.end())
        return loaded->second->record();
    if (m_damaged.contains(table))
        return Error{m_damaged.value(table)};
    const auto record = m_club.tables.read(table);
    if (!record)
        return noteDamage(table, record.error());
    if (!*record)
        return Error{tr("the club has no table %1").arg(table)};
    return **record;
}

Expected<LoadedTable *> TableRoom::load(Id table)
{
    if (const auto loaded = m_loaded.find(table); loaded != m_loaded.end())
        return loaded->second.get();
    const auto record = read(table);
    if (!record)
        return record.error();
    auto match = record->replay(m_club.catalog, m_club.tables.actions(table), m_club.time.now());
    if (!match)
        return noteDamage(table, match.error());

    LoadedTable *loaded =
        (m_loaded[table] = std::make_unique<LoadedTable>(m_club, m_bots, *record)).get();
    connect(loaded, &LoadedTable::cardChanged, this, [this, loaded] {
        tellCards(loaded->record());
        emit changed();
    });
    connect(loaded, &LoadedTable::finished, this, [this, loaded] { follow(loaded->record()); });
    loaded->start(std::move(*match));
    if (!record->state)
        announce(*loaded);
    return loaded;
}

Error TableRoom::noteDamage(Id table, const Error &cause) const
{
    // The fault then lies with the whole batch, and will pass.
    if (!m_club.file->status())
        return Error{tr("table %1 cannot be read for now").arg(table)};
    const Error damage = cause.at(tr("table %1 is damaged").arg(table));
    m_damaged.insert(table, damage.message);
    emit m_club.batch.warned(damage.message);
    return damage;
}

/// Seats those who are here and get their tables unasked.
void TableRoom::announce(LoadedTable &table)
{
    for (const Id member : table.record().members) {
        if (Connection *connection = m_club.hall.find(member);
            connection && !connection->wantsCards)
            table.admit(*connection, std::nullopt);
    }
}

void TableRoom::tellCards(const TableRecord &record) const
{
    for (const Id member : record.members) {
        if (Connection *connection = m_club.hall.find(member); connection && connection->wantsCards)
            connection->tell(record.card(member, m_club.time.now()));
    }
}

void TableRoom::follow(const TableRecord &finished)
{
    if (finished.league)
        emit leagueGameEnded(*finished.league);
    if (finished.isLadder)
        m_club.tables.pruneLadderGames(m_club.limits.ladderGamesKept);
    if (finished.terms.isRated)
        emit ratingsChanged();
}

/// A little at a time, so that many deadlines at once keep no player waiting.
void TableRoom::wakeSome()
{
    const QDeadlineTimer enough(5ms, Qt::PreciseTimer);
    while (!m_due.isEmpty() && !enough.hasExpired()) {
        if (const auto table = load(m_due.takeFirst()))
            (*table)->wake();
    }
    if (m_due.isEmpty())
        m_waking.stop();
    else
        m_waking.start(0);
}

/// Puts every table back as the file has it, and shows it afresh to those who were looking.
void TableRoom::reload()
{
    QList<std::pair<Connection *, QList<Id>>> looking;
    for (Connection *connection : m_club.hall.connections())
        looking.emplaceBack(connection, connection->openTables());
    m_due.clear();
    m_loaded.clear();
    for (const auto &[connection, tables] : std::as_const(looking)) {
        for (const Id id : tables) {
            if (const auto table = load(id))
                (*table)->admit(*connection, std::nullopt);
        }
    }
}

} // namespace tf::club
