#include "controllers/network/host/referee.h"

#include "model/base/text.h"
#include "model/match/action_text.h"

#include <span>

namespace tf {

Referee::Referee(Pace pace, Seed botSeed, LogWriter log)
    : m_log(std::move(log)), m_host({.botSeeds = Random(botSeed),
                                     .thread = &m_thread,
                                     .logFor = [this](int) { return m_log; }},
                                    [this] { return m_clocks.afford(nextTerms()); }),
      m_autoplay(m_host, m_programs, Random(botSeed).branch(0)), m_clocks(m_host, [this] {
          return Clocks::Turn{thinking(), m_hasBegun && !m_areClocksHeld,
                              match().setup().isSimultaneous() ? match().turn() : 0};
      })
{
    m_autoplay.setPace(pace);
    connect(&m_host, &Host::played, this, &Referee::followAction);
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated})
        connect(&m_host, change, this, [this] { ++m_stage; });
    connect(&m_host, &Host::waiting, this, &Referee::settled);
    connect(&m_host, &Host::failed, this, &Referee::forfeit, Qt::QueuedConnection);
    connect(&m_autoplay, &Autoplay::noticed, this, &Referee::noticed);
    connect(&m_clocks, &Clocks::turnRanOut, this, [this](int seat) {
        [[maybe_unused]] const Status ended = order(seat, match().game().endOfTurn);
    });
}

void Referee::start(Match match, const Notes &notes)
{
    match.dropUndone();
    m_hasBegun = false;
    m_programs.trust(match.setup().programs());
    m_orders.clear();
    const int seatCount = match.seatCount();
    for (int seat = 0;
         seat < seatCount && match.setup().isSimultaneous() && match.turn() == notes.turn; ++seat) {
        for (const QString &waiting : notes.orders.value(seat)) {
            if (m_orders.isDone(match, seat) || !m_orders.add(match, seat, waiting))
                break;
        }
    }
    countPlayed(match);
    m_counts.clear();
    for (int seat = 0; seat < seatCount; ++seat)
        m_counts << notes.takenBack.value(seat) + m_played[seat] + m_orders.ordersOf(seat).size();
    m_host.start(std::move(match));
}

void Referee::begin()
{
    m_hasBegun = true;
    ++m_stage;
    m_host.proceed();
}

void Referee::holdClocks(bool areHeld)
{
    m_areClocksHeld = areHeld;
    m_clocks.follow();
}

Referee::Notes Referee::notes() const
{
    Notes notes;
    for (int seat = 0; seat < match().seatCount(); ++seat) {
        notes.orders << m_orders.ordersOf(seat);
        notes.takenBack << m_counts[seat] - m_played[seat] - notes.orders.last().size();
        if (!notes.orders.last().isEmpty())
            notes.turn = match().turn();
    }
    return notes;
}

QList<int> Referee::thinking() const
{
    const auto mover = match().toMove();
    if (!mover || !m_hasBegun)
        return {};
    QList<int> seats;
    for (int seat = *mover; match().setup().isSimultaneous() && seat < match().seatCount();
         ++seat) {
        // A bot is asked only once its place has come.
        const bool isAsked = seat == *mover || !match().setup().seats[seat].player.isAutomatic();
        if (isAsked && !m_orders.isDone(match(), seat))
            seats << seat;
    }
    return match().setup().isSimultaneous() ? seats : QList{*mover};
}

bool Referee::awaits(int seat) const
{
    return thinking().contains(seat) && !match().setup().seats[seat].player.isAutomatic()
           && !match().forcedAction();
}

Status Referee::play(int seat, const QString &action)
{
    if (!match().toMove())
        return Error{tr("the game is over")};
    if (!m_hasBegun)
        return Error{tr("the game begins once everyone has joined")};
    if (normalizedAction(action) == resignWord)
        return m_host.resign(seat);
    if (!awaits(seat))
        return Error{tr("it is not your turn")};
    return order(seat, action);
}

std::optional<int> Referee::takebackOf(int seat) const
{
    const auto &entries = match().entries();
    const bool isSimultaneous = match().setup().isSimultaneous();
    int cursor = match().cursor();
    if (m_orders.ordersOf(seat).isEmpty()) {
        while (cursor > 0 && (entries[cursor - 1].seat != seat || entries[cursor - 1].wasForced))
            --cursor;
        if (--cursor < 0)
            return std::nullopt;
    }
    const int turn = cursor < match().cursor() ? entries[cursor].turn : match().turn();
    while (isSimultaneous && cursor > 0 && entries[cursor - 1].turn == turn)
        --cursor;
    // Whoever has left the game stays out of it.
    const auto undone = std::span(entries).subspan(cursor);
    if (!match().toMove() || std::ranges::any_of(undone, &Match::Entry::isResignation))
        return std::nullopt;
    return cursor;
}

void Referee::goBack(int cursor)
{
    m_orders.clear();
    for (const Match::Entry &entry : std::span(match().entries()).subspan(cursor))
        m_played[entry.seat] -= entry.wasForced ? 0 : 1;
    m_host.takeBack(cursor);
}

std::optional<Host::Terms> Referee::nextTerms()
{
    if (!m_hasBegun)
        return std::nullopt;
    const int mover = *match().toMove();
    const bool hasLeftOrders = !m_orders.ordersOf(mover).isEmpty() && m_host.isAutomatic();
    if (m_isPlayingOrders = m_orders.isDone(match(), mover) || hasLeftOrders; m_isPlayingOrders)
        return Host::Terms{.action = m_orders.take(mover)};
    return m_autoplay.nextTerms();
}

Status Referee::order(int seat, const QString &action)
{
    if (!match().setup().isSimultaneous() || match().setup().seats[seat].player.isAutomatic())
        return m_host.play(action);
    if (Status added = m_orders.add(match(), seat, action); !added)
        return added;
    ++m_counts[seat];
    if (seat == match().toMove()) {
        m_host.proceed();
    } else {
        m_clocks.follow(); // A bot may be thinking, which proceeding would disturb.
        emit settled();
    }
    return {};
}

void Referee::followAction()
{
    const Match::Entry &entry = *match().lastEntry();
    const bool wasCounted = std::exchange(m_isPlayingOrders, false);
    if (!entry.wasForced) {
        ++m_played[entry.seat];
        m_counts[entry.seat] += wasCounted ? 0 : 1;
    }
    if (!match().setup().isSimultaneous() || entry.isResignation || entry.turn != match().turn()
        || !match().toMove()) {
        ++m_stage;
        m_orders.follow(match());
    }
}

/// Nobody is there to ask what to do about a program that has failed.
void Referee::forfeit(const QString &cause)
{
    // A bot is paused only if its weights cannot be read, and nobody here could set it going again.
    if (!m_programs.blockedIn(match()) && !(m_autoplay.status().arePaused && m_host.isAutomatic()))
        return;
    m_log(cause);
    emit noticed(tr("%1's program has failed, and so resigns.")
                     .arg(match().setup().seats[*match().toMove()].name));
    // The cause is the host's own business.
    [[maybe_unused]] const Status resigned = m_host.forfeit(tr("its program failed"));
    m_autoplay.setPaused(false);
}

void Referee::countPlayed(const Match &match)
{
    m_played.fill(0, match.seatCount());
    for (const Match::Entry &entry : match.entries())
        m_played[entry.seat] += entry.wasForced ? 0 : 1;
}

} // namespace tf
