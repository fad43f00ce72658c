#include "controllers/table/clocks.h"

using namespace std::chrono_literals;

namespace tf {

Clocks::Clocks(Host &host, TimeSource &time, std::function<Turn()> turn)
    : m_host(host), m_time(time), m_askTurn(std::move(turn)), m_flag(time, [this] { callTime(); })
{
    for (const auto change : {&Host::started, &Host::closed}) {
        connect(&host, change, this, [this] {
            m_costs.clear();
            forgetTurn();
        });
    }
    connect(&host, &Host::reseated, this, [this] { m_thought.clear(); });
    connect(&host, &Host::sought, this, &Clocks::finishSeek);
    connect(&host, &Host::played, this, &Clocks::chargeForAction);
    connect(&host, &Host::waiting, this, &Clocks::follow);
}

void Clocks::follow()
{
    if (!control())
        return;
    charge();
    Times times = match().timeLeft();
    const Turn last = std::exchange(m_turn, m_askTurn());
    for (const int seat : last.seats) {
        const bool isFinished = !m_turn.seats.contains(seat) || m_turn.number != last.number;
        if (isFinished && match().toMove() && match().isIn(seat))
            times[seat] =
                control()->isPerTurn ? control()->time : times[seat] + control()->increment;
    }
    m_host.setTimeLeft(times);

    m_flag.stop();
    if (!m_turn.running.isEmpty())
        m_flag.start(timeLeft(
            std::ranges::min(m_turn.running, {}, [this](int seat) { return timeLeft(seat); })));
}

void Clocks::prepareSeek(int cursor, const QList<int> &askers)
{
    if (!control())
        return;
    charge();
    if (cursor > match().cursor()) {
        m_redoneFrom = match().cursor();
        return;
    }

    const QList<int> finished = turnsFinishedSince(cursor) + m_turn.finished;
    auto spent = m_thought;
    spent.removeIf([this](auto thought) { return isAutomatic(thought.key()); });
    for (const Match::Entry &entry :
         std::span(match().entries()).first(match().cursor()).subspan(cursor))
        spent[entry.seat] += m_costs.take(entry.serial);

    Times times = match().timeLeft();
    for (int seat = 0; seat < times.size(); ++seat) {
        const auto had = times[seat];
        times[seat] += (askers.contains(seat) ? 0ms : spent[seat])
                       - finished.count(seat) * control()->increment;
        if (control()->isPerTurn && (had == 0ms || !finished.isEmpty()))
            times[seat] = control()->time;
        else if (times[seat] <= 0ms) // It could not play on.
            times[seat] = had == 0ms ? control()->lowTime() : std::min(had, 1000ms);
    }
    m_host.setTimeLeft(times);
}

std::optional<ClockReading> Clocks::reading() const
{
    if (!control())
        return std::nullopt;
    ClockReading reading{.running = m_turn.running};
    for (int seat = 0; seat < match().seatCount(); ++seat)
        reading.timeLeft << timeLeft(seat);
    return reading;
}

std::optional<Host::Terms> Clocks::afford(std::optional<Host::Terms> terms) const
{
    if (!terms || !control())
        return terms;
    const auto share = control()->budget(timeLeft(*match().toMove()));
    terms->limits.time = std::min(terms->limits.time, share);
    if (terms->pause)
        terms->pause = std::min(*terms->pause, match().isMidTurn() ? share / 20 : share);
    return terms;
}

const TimeControl *Clocks::control() const
{
    return m_host.match() && match().setup().clock ? &*match().setup().clock : nullptr;
}

std::chrono::milliseconds Clocks::timeLeft(int seat) const
{
    auto left = match().timeLeft()[seat];
    if (isAutomatic(seat))
        left -= m_thought.value(seat);
    if (m_turn.running.contains(seat))
        left -= m_time.now() - m_since;
    return std::max(0ms, left);
}

/// A seat for each increment that has been earned since then.
QList<int> Clocks::turnsFinishedSince(int cursor) const
{
    QList<int> seats;
    auto next = match().toMove();
    for (int index = match().cursor() - 1; index >= cursor; --index) {
        const Match::Entry &entry = match().entries()[index];
        if (!entry.isResignation && next && next != entry.seat)
            seats << entry.seat;
        // A resignation may have come out of turn.
        next =
            entry.isResignation ? match().frameAt(index, Viewer::bystander()).toMove : entry.seat;
    }
    return seats;
}

void Clocks::charge()
{
    const auto now = m_time.now();
    const auto passed = now - std::exchange(m_since, now);
    Times times = match().timeLeft();
    for (const int seat : std::as_const(m_turn.running)) {
        m_thought[seat] += passed;
        if (!isAutomatic(seat))
            times[seat] = std::max(0ms, times[seat] - passed);
    }
    m_host.setTimeLeft(times);
}

void Clocks::chargeForAction()
{
    if (!control())
        return;
    charge();
    const Match::Entry &entry = *match().lastEntry();
    Times times = match().timeLeft();
    times[entry.seat] = timeLeft(entry.seat);
    m_host.setTimeLeft(times);
    m_costs.insert(entry.serial, m_thought.take(entry.seat));
    // Any other bot has to think afresh.
    m_thought.removeIf([this](auto thought) { return isAutomatic(thought.key()); });
    follow();
}

void Clocks::finishSeek()
{
    if (const auto from = std::exchange(m_redoneFrom, std::nullopt)) {
        Times times = match().timeLeft();
        for (const int seat : turnsFinishedSince(*from))
            times[seat] =
                control()->isPerTurn ? control()->time : times[seat] + control()->increment;
        m_host.setTimeLeft(times);
    }
    forgetTurn();
}

void Clocks::forgetTurn()
{
    m_flag.stop();
    m_turn = {};
    m_thought.clear();
}

void Clocks::callTime()
{
    follow();
    const auto fallen = std::ranges::find_if(std::as_const(m_turn.running),
                                             [this](int seat) { return timeLeft(seat) == 0ms; });
    if (fallen == m_turn.running.cend())
        return;
    const int seat = *fallen;
    emit flagFell(seat);
    if (!match().toMove())
        return;
    if (control()->isPerTurn && !match().game().endOfTurn.isEmpty()) {
        emit turnRanOut(seat);
    } else {
        [[maybe_unused]] const Status lost = m_host.timeOut(seat);
    }
}

} // namespace tf
