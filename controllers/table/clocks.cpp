#include "controllers/table/clocks.h"

using namespace std::chrono_literals;

namespace tf {

Clocks::Clocks(Host &host, std::function<Turn()> turn) : m_host(host), m_askTurn(std::move(turn))
{
    m_flag.setSingleShot(true);
    m_flag.setTimerType(Qt::PreciseTimer);
    connect(&m_flag, &QTimer::timeout, this, &Clocks::callTime);
    for (const auto change : {&Host::started, &Host::closed})
        connect(&host, change, this, &Clocks::forgetTurn);
    connect(&host, &Host::sought, this, &Clocks::reviveFallen);
    for (const auto change : {&Host::played, &Host::waiting})
        connect(&host, change, this, &Clocks::follow);
}

void Clocks::follow()
{
    if (!control())
        return;
    auto times = timeLeft();
    // By whole milliseconds, so that reading the clocks often gains nobody any time.
    m_since +=
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_since);
    const Turn last = std::exchange(m_turn, m_askTurn());
    for (const int seat : last.seats) {
        const bool isFinished = !m_turn.seats.contains(seat) || m_turn.number != last.number;
        if (isFinished && m_host.match()->toMove() && m_host.match()->isIn(seat))
            times[seat] =
                control()->isPerTurn ? control()->time : times[seat] + control()->increment;
    }
    m_host.setTimeLeft(times);

    m_flag.stop();
    std::chrono::milliseconds soonest = 24h; // A timer cannot wait for as long as a clock can.
    for (const int seat : std::as_const(m_turn.seats))
        soonest = std::min(soonest, times[seat]);
    if (m_turn.isRunning && !m_turn.seats.isEmpty())
        m_flag.start(soonest);
}

std::optional<ClockReading> Clocks::reading() const
{
    if (!control())
        return std::nullopt;
    return ClockReading{timeLeft(), m_turn.isRunning ? m_turn.seats : QList<int>()};
}

std::optional<Host::Terms> Clocks::afford(std::optional<Host::Terms> terms) const
{
    if (!terms || !control())
        return terms;
    constexpr int turnsToProvideFor = 30;
    const auto left = timeLeft()[*m_host.match()->toMove()];
    const auto share =
        control()->isPerTurn
            ? control()->time / 2
            : std::min(left / 2, left / turnsToProvideFor + control()->increment / 2);
    terms->limits.time = std::min(terms->limits.time, share);
    if (terms->pause)
        terms->pause = std::min(*terms->pause, m_host.match()->isMidTurn() ? share / 20 : share);
    return terms;
}

const TimeControl *Clocks::control() const
{
    const Match *match = m_host.match();
    return match && match->setup().clock ? &*match->setup().clock : nullptr;
}

QList<std::chrono::milliseconds> Clocks::timeLeft() const
{
    auto times = m_host.match()->timeLeft();
    const auto spent =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - m_since);
    for (const int seat : m_turn.isRunning ? m_turn.seats : QList<int>())
        times[seat] = std::max(0ms, times[seat] - spent);
    return times;
}

void Clocks::forgetTurn()
{
    m_flag.stop();
    m_turn = {};
    m_since = std::chrono::steady_clock::now();
}

/// Going back returns no time, but a seat with none could not play on.
void Clocks::reviveFallen()
{
    if (!control())
        return;
    auto times = timeLeft();
    for (auto &time : times) {
        if (control()->isPerTurn)
            time = control()->time;
        else if (time == 0ms)
            time = control()->lowTime();
    }
    m_host.setTimeLeft(times);
    forgetTurn();
}

void Clocks::callTime()
{
    follow();
    const Match &match = *m_host.match();
    const auto fallen =
        std::ranges::find_if(m_turn.seats, [&](int seat) { return match.timeLeft()[seat] == 0ms; });
    if (fallen == m_turn.seats.end())
        return;
    if (control()->isPerTurn && !match.game().endOfTurn.isEmpty()) {
        emit turnRanOut(*fallen);
    } else {
        [[maybe_unused]] const Status lost = m_host.timeOut(*fallen);
    }
}

} // namespace tf
