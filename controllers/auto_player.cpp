#include "controllers/auto_player.h"

using namespace std::chrono_literals;

namespace tf {

AutoPlayer::AutoPlayer(Seed botSeed, QObject *parent) : QObject(parent), m_botSeeds(botSeed)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &AutoPlayer::releaseIfDue);
    connect(&m_ai, &AiThread::decided, this, &AutoPlayer::hold);
    connect(&m_ai, &AiThread::failed, this, &AutoPlayer::failed);
}

void AutoPlayer::begin(const Match &match, Viewer viewer)
{
    cancel();
    const Match::Entry *last = match.lastEntry();
    constexpr int ordersPerPause = 10;
    const int haste =
        m_speed * (match.isMidTurn() && match.game().hasLongTurns ? ordersPerPause : 1);
    m_pause.start(last && !last->isReadableBy(viewer) ? 0ms : m_pace.pause / haste);
    m_action = match.forcedAction();
    if (m_action)
        return;

    if (!match.isMidTurn())
        m_spentThisTurn = 0ms;
    const int seat = *match.toMove();
    m_clock.start();
    m_ai.think(match.view(Viewer::atSeat(seat)),
               {.level = *match.setup().seats[seat].player.level,
                .time = std::max(1ms, m_pace.thinkingTime / m_speed - m_spentThisTurn),
                .seed = m_botSeeds.next()});
}

void AutoPlayer::hurry()
{
    m_spentThisTurn = m_pace.thinkingTime; // So that the rest of the turn hurries too.
    m_ai.hurry();
    m_pause.start(0);
}

void AutoPlayer::cancel()
{
    m_ai.cancel();
    m_pause.stop();
    m_action.reset();
}

void AutoPlayer::hold(const QString &action)
{
    m_spentThisTurn += std::chrono::milliseconds(m_clock.elapsed());
    m_action = action;
    releaseIfDue();
}

void AutoPlayer::releaseIfDue()
{
    if (m_action && !m_pause.isActive())
        emit chosen(*std::exchange(m_action, std::nullopt));
}

} // namespace tf
