#include "controllers/server/loaded_table.h"

#include "controllers/network/host/guest_list.h"
#include "model/base/seed.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

GuestList guestListOf(const TableRecord &record)
{
    GuestList list = guestListFor(record.seats);
    list.round = record.round;
    for (Pass &pass : list.passes)
        pass.hasJoined = true;
    return list;
}

} // namespace

LoadedTable::LoadedTable(Context &club, BotPool &bots, TableRecord record)
    : m_club(club), m_record(std::move(record)), m_overSince(club.time.now()),
      m_table(freshSeed(), club.time),
      m_party(m_table, guestListOf(m_record),
              m_record.league || m_record.isLadder ? nullptr : freshSeed),
      m_guests(m_table, m_party)
{
    m_table.useBotPool(bots);
    m_table.autoplay().setPace({0ms, club.limits.botsTurn});
}

void LoadedTable::start(Match match)
{
    const TableState before = m_record.state.value_or(TableState());
    m_storedLength = match.length();
    m_party.resume(std::move(match), before.notes, m_club.tables.chat(m_record.id));
    if (!before.calledOff.isEmpty())
        m_party.callOff(before.calledOff, 0);
    restoreTakeback();
    if (m_record.state && m_storedLength == this->match().length())
        m_stored = stamp();

    connect(&m_table, &Table::changed, this, &LoadedTable::store);
    connect(&m_party, &Party::presenceChanged, this, &LoadedTable::store);
    connect(&m_table.host(), &Host::sought, this,
            [this] { m_storedLength = std::min(m_storedLength, this->match().cursor()); });
    connect(&m_party, &Party::said, this,
            [this](const ChatLog::Entry &entry) { m_club.tables.addRemark(m_record.id, entry); });
    connect(&m_table.clocks(), &Clocks::flagFell, this, [this](int seat) {
        if (timeToBegin(seat, 0ms))
            callOffForAbsence(seat);
    });
    followBatch();
}

void LoadedTable::restoreTakeback()
{
    const auto offer = m_record.state ? m_record.state->takeback : std::nullopt;
    if (!offer || offer->awaited.isEmpty() || !m_party.propose(offer->seat, Proposal::Takeback))
        return;
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        if (!offer->awaited.contains(seat)) {
            [[maybe_unused]] const Status agreed = m_party.answer(seat, true);
        }
    }
}

void LoadedTable::admit(Connection &connection, std::optional<qint64> lastHeard)
{
    const auto seat = m_record.seatOf(connection.member.id);
    const GuestList &list = m_party.list();
    ChannelPtr channel = connection.openTable(m_record.id);
    // One that gets its tables unasked never says that it is done with them.
    if (!connection.wantsCards)
        connect(this, &LoadedTable::lingered, channel.get(),
                [end = channel.get()] { emit end->lost({}, false); });
    m_guests.admit(std::move(channel), {seat ? list.passes[*seat].token : list.watchToken,
                                        connection.member.name, false, lastHeard});
}

void LoadedTable::wake()
{
    constexpr auto timeForRematch = 2min;
    if (!match().toMove() && m_club.time.now() - m_overSince > timeForRematch)
        emit lingered();
    if (!match().toMove() || m_club.batch.isStalled())
        return;

    m_table.clocks().callTime();
    const ClockReading clocks = m_table.clocks().reading().value_or(ClockReading());
    for (const int seat : clocks.running) {
        if (timeToBegin(seat, clocks.timeLeft[seat]) == 0ms)
            return callOffForAbsence(seat);
    }
    // Nobody may have the club think for hours by leaving a game to its bots.
    if (Autoplay &autoplay = m_table.autoplay();
        autoplay.botsAreAlone() && !autoplay.isSkipping()) {
        [[maybe_unused]] const Status skipped = autoplay.skipToResult();
    }
}

/// With so much on its clock, how long the seat still has to begin. Nothing if that does not apply.
std::optional<std::chrono::milliseconds>
LoadedTable::timeToBegin(int seat, std::chrono::milliseconds left) const
{
    if (!m_record.terms.isLive() || m_record.members[seat] == 0 || hasBegun(seat))
        return std::nullopt;
    const TimeControl &clock = *m_record.terms.clock;
    return clock.isPerTurn ? left
                           : std::clamp(m_club.limits.timeToBegin - (clock.time - left), 0ms, left);
}

bool LoadedTable::hasBegun(int seat) const
{
    // Seats' counts go on through a rematch, and a takeback leaves a game that was begun.
    return match().isAssisted() || !m_table.turns().orders().ordersOf(seat).isEmpty()
           || std::ranges::any_of(match().entries(), [seat](const Match::Entry &entry) {
                  return entry.seat == seat && !entry.wasForced;
              });
}

void LoadedTable::callOffForAbsence(int seat)
{
    callOff(tr("The game is called off, as %1 never began it.").arg(m_record.seats[seat].name),
            seat);
}

void LoadedTable::callOff(const QString &reason, std::optional<int> toBlame)
{
    if (!match().toMove())
        return;
    m_toBlame = toBlame;
    m_party.callOff(reason, toBlame.value_or(*match().toMove()));
}

void LoadedTable::rename(Id member, const QString &name)
{
    if (const auto seat = m_record.seatOf(member)) {
        m_record.seats[*seat].name = name;
        m_table.host().rename(*seat, name);
    }
}

void LoadedTable::followBatch()
{
    if (const bool isStalled = m_club.batch.isStalled();
        isStalled != m_table.autoplay().isPaused()) {
        m_table.autoplay().setPaused(isStalled);
        emit m_party.presenceChanged(); // It says whose clocks run.
    }
    store();
    wake();
}

bool LoadedTable::isIdle()
{
    return m_guests.isEmpty() && !m_table.host().isAutomatic();
}

LoadedTable::Stamp LoadedTable::stamp() const
{
    Stamp now{match().revision()};
    for (int seat = 0; seat < match().seatCount(); ++seat)
        now.actions += m_table.turns().count(seat);
    if (const auto &offer = m_party.presence().offer; offer && offer->what == Proposal::Takeback)
        now.takeback = offer;
    return now;
}

TableState LoadedTable::state() const
{
    const ClockReading clocks = m_table.clocks().reading().value_or(ClockReading());
    TableState now{.at = m_club.time.now(),
                   .length = match().length(),
                   .turn = match().turn(),
                   .thinking = m_table.thinking(),
                   .clocks = clocks.timeLeft,
                   .running = clocks.running,
                   .notes = m_table.turns().notes(),
                   .isAssisted = match().isAssisted(),
                   .takeback = stamp().takeback};
    now.running.removeIf([this](int seat) { return m_record.members[seat] == 0; });
    const auto outcome = match().outcome();
    if (!outcome)
        return now;

    now.isOver = true;
    now.calledOff = m_party.reasonCalledOff();
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        if (now.calledOff.isEmpty() ? outcome->best.contains(seat) : m_toBlame && seat != m_toBlame)
            now.best << seat;
    }
    return now;
}

std::optional<TimeSource::Moment> LoadedTable::nextWake(const TableState &state)
{
    if (m_table.host().isAutomatic())
        return state.at;
    std::optional<TimeSource::Moment> wake;
    for (const int seat : state.running) {
        const auto due =
            state.at + timeToBegin(seat, state.clocks[seat]).value_or(state.clocks[seat]);
        wake = std::min(wake.value_or(due), due);
    }
    return wake;
}

void LoadedTable::store()
{
    if (m_club.batch.isStalled())
        return;
    const Card cardBefore = m_record.card(0, {});
    if (m_party.list().round != m_record.round)
        beginRematch();
    if (const Stamp now = stamp(); std::exchange(m_stored, now) == now)
        return;

    TableStore &tables = m_club.tables;
    if (m_record.state && m_storedLength < m_record.state->length)
        tables.dropActionsFrom(m_record.id, m_storedLength);
    for (; m_storedLength < match().length(); ++m_storedLength)
        tables.addAction(m_record.id, m_storedLength,
                         match().entries()[m_storedLength].played.action);
    const bool wasOver = m_record.isOver();
    m_record.state = state();
    tables.setState(m_record.id, *m_record.state, nextWake(*m_record.state));

    if (m_record.isOver() && !wasOver)
        finish();
    // Only what every seat knows decides this, so a card tells nothing of secret orders.
    if (m_record.card(0, {}) != cardBefore)
        emit cardChanged();
}

void LoadedTable::beginRematch()
{
    std::ranges::rotate(m_record.members, m_record.members.end() - 1);
    m_record.seats = match().setup().seats;
    m_record.seed = match().setup().seed;
    m_record.round = m_party.list().round;
    m_record.state.reset();
    m_storedLength = 0;
    m_stored.reset();
    m_toBlame.reset();
    m_club.tables.beginRematch(m_record);
    m_club.batch.log(tr("table %1: a rematch begins").arg(m_record.id));
}

/// In the same transaction as the last action, so that no kill can lose the result or count it
/// twice.
void LoadedTable::finish()
{
    const TableState &end = *m_record.state;
    m_overSince = end.at;
    m_club.tables.finish(m_record);
    if (m_record.terms.isRated && end.calledOff.isEmpty())
        m_club.members.rate(m_record.terms.game, m_record.members, end.best);
    m_club.batch.log(tr("table %1: %2")
                         .arg(m_record.id)
                         .arg(end.calledOff.isEmpty()
                                  ? withSeatNames(match().outcome()->reason, m_record.seats)
                                  : end.calledOff));
    emit finished();
}

} // namespace tf::club
