#include "controllers/table/party.h"

using namespace std::chrono_literals;

namespace tf {

Party::Party(Table &table, GuestList list, std::function<Seed()> newSeed)
    : m_table(table), m_list(std::move(list)), m_newSeed(std::move(newSeed)), m_ballot(table),
      m_grace(table.time(), [this] { releaseClocks(QSet(m_yetToReturn)); })
{}

Party::~Party()
{
    m_table.dismissParty();
}

void Party::start(Match match, const TurnKeeper::Notes &notes)
{
    for (int seat = 0; seat < m_list.passes.size(); ++seat) {
        if (m_list.passes[seat].isRemote() && match.isIn(seat))
            m_yetToReturn << seat;
    }
    // Late, so that the position comes before who is thinking about it.
    connect(&m_table, &Table::published, this, [this] {
        m_ballot.follow();
        refresh();
    });
    m_table.share(std::move(match), *this, notes);
    // From the event loop, so that the owner is ready to store what is played.
    QMetaObject::invokeMethod(this, &Party::beginIfAllHaveJoined, Qt::QueuedConnection);
}

void Party::resume(Match match, const TurnKeeper::Notes &notes, ChatLog chat)
{
    m_chat = std::move(chat);
    start(std::move(match), notes);
    m_yetToReturn.clear();
    beginIfAllHaveJoined();
}

void Party::callOff(const QString &reason, int first)
{
    m_reasonCalledOff = reason;
    for (int seat = first; match().toMove(); seat = (seat + 1) % match().seatCount()) {
        [[maybe_unused]] const Status out = m_table.host().timeOut(seat);
    }
}

bool Party::owesResult() const
{
    return std::ranges::any_of(m_list.passes,
                               [](const Pass &pass) { return pass.isRemote() && !pass.hasResult; });
}

void Party::receive(int seat, const QString &name)
{
    releaseClocks({seat});
    if (!std::exchange(m_list.passes[seat].hasJoined, true)) {
        QList<Seat> others = match().setup().seats;
        const QString unnamed = others.takeAt(seat).name;
        m_table.host().rename(seat, name.isEmpty() ? unnamed : nameApartFrom(others, name));
        beginIfAllHaveJoined();
    }
    startGrace();
}

void Party::setConnected(const QSet<int> &seats, int watchers)
{
    m_connected = seats;
    m_watchers = watchers;
    refresh();
}

void Party::setInvitations(const Invitations &invitations)
{
    m_invitations = invitations;
    refresh();
}

Status Party::say(std::optional<int> seat, const QString &name, bool isWatcher, const QString &text)
{
    const auto entry = m_chat.add({{0, seat, seat ? match().setup().seats[*seat].name : name, text},
                                   isWatcher && match().toMove()});
    if (!entry)
        return entry.error();
    emit said(*entry);
    return {};
}

Status Party::propose(int seat, Proposal what)
{
    if (what == Proposal::Rematch && !m_newSeed)
        return Error{tr("this host plays only the one game")};
    Status proposed = m_ballot.propose(seat, what);
    carryOutOffer();
    return proposed;
}

Status Party::answer(int seat, bool accepts)
{
    Status answered = m_ballot.answer(seat, accepts);
    if (answered && !accepts)
        emit noticed(tr("%1 declines.").arg(match().setup().seats[seat].name));
    carryOutOffer();
    return answered;
}

Status Party::replaceGuest(int seat, Level level)
{
    if (!match().toMove())
        return Error{tr("the game is over")};
    if (m_presence.seats.value(seat, Attendance::Here) == Attendance::Here)
        return Error{tr("only the seat of someone who is away can go to a bot")};
    m_list.passes[seat] = {.hasJoined = true};
    m_table.host().setPlayer(seat, level);
    releaseClocks({seat});
    beginIfAllHaveJoined();
    carryOutOffer();
    return {};
}

void Party::beginIfAllHaveJoined()
{
    if (m_hasBegun || !std::ranges::all_of(m_list.passes, &Pass::hasJoined))
        return;
    m_hasBegun = true;
    m_table.host().proceed();
    if (!match().setup().humans().isEmpty())
        startGrace();
}

/// Once a person is waiting, the absent have as long again as their clocks began with, within
/// reason.
void Party::startGrace()
{
    constexpr std::chrono::milliseconds longest = 5min;
    if (const auto &clock = match().setup().clock;
        clock && m_hasBegun && !m_grace.isSet() && !m_yetToReturn.isEmpty())
        m_grace.start(std::min(clock->time, longest));
}

void Party::releaseClocks(const QSet<int> &seats)
{
    if (!m_yetToReturn.intersects(seats))
        return;
    m_yetToReturn -= seats;
    m_table.clocks().follow();
    if (match().setup().clock)
        emit presenceChanged();
}

void Party::carryOutOffer()
{
    const auto agreed = m_ballot.takeIfAgreed();
    const auto cursor = agreed ? m_table.turns().takebackOf(agreed->seat) : std::nullopt;
    if (agreed && agreed->what == Proposal::Rematch)
        startRematch();
    else if (cursor)
        m_table.takeBack(*cursor, agreed->seat);
    refresh();
}

/// Everyone moves one seat on, with the same invite.
void Party::startRematch()
{
    emit aboutToRematch();
    const int seatCount = match().seatCount();
    TurnKeeper::Notes notes;
    QSet<int> connected;
    for (int seat = 0; seat < seatCount; ++seat) {
        const int before = (seat + seatCount - 1) % seatCount;
        notes.takenBack << m_table.turns().count(before);
        m_list.passes[seat].hasResult = false;
        if (m_connected.contains(before))
            connected << seat;
    }
    m_connected = connected;
    std::ranges::rotate(m_list.passes, m_list.passes.end() - 1);
    ++m_list.round;
    m_reasonCalledOff.clear();
    m_presence = {}; // A new game's screens are told afresh.
    m_table.share(Match(match().setup().forRematch(m_newSeed())), *this, notes);
}

void Party::refresh()
{
    const auto &offer = m_ballot.offer();
    if (offer && offer->what == Proposal::Rematch
        && currentPresence().seats.contains(Attendance::Away))
        m_ballot.withdraw();
    if (const Presence now = currentPresence(); std::exchange(m_presence, now) != now)
        emit presenceChanged();
}

Presence Party::currentPresence() const
{
    Presence now{.thinking = m_table.thinking(),
                 .watchers = m_watchers,
                 .hasBegun = m_hasBegun,
                 .hostsRematch = bool(m_newSeed),
                 .offer = m_ballot.offer(),
                 .invitations = m_invitations};
    for (int seat = 0; const Pass &pass : m_list.passes) {
        const Attendance absence = pass.hasJoined ? Attendance::Away : Attendance::Invited;
        now.seats << (m_connected.contains(seat++) || !pass.isRemote() ? Attendance::Here
                                                                       : absence);
    }
    return now;
}

} // namespace tf
