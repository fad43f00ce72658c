#include "controllers/agents/auto_player.h"

#include "controllers/agents/outside_bot.h"
#include "controllers/protocol/position_json.h"

#include <map>

using namespace std::chrono_literals;

namespace tf {

struct AutoPlayer::Programs
{
    std::map<int, OutsideBot> bySeat;
};

AutoPlayer::AutoPlayer(Seed botSeed, QObject *parent) : QObject(parent), m_botSeeds(botSeed)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &AutoPlayer::releaseIfDue);
    connect(&m_ai, &AiThread::failed, this, [this](const QString &cause) { hold(Error{cause}); });
}

AutoPlayer::~AutoPlayer()
{
    dismissPrograms();
}

void AutoPlayer::begin(const Match &match, Viewer viewer, const std::optional<QString> &scripted)
{
    cancel();
    const Match::Entry *last = match.lastEntry();
    constexpr int ordersPerPause = 10;
    const int haste =
        m_speed * (match.isMidTurn() && match.game().hasLongTurns ? ordersPerPause : 1);
    m_pause.start(last && !last->isReadableBy(viewer) ? 0ms : m_pace.pause / haste);
    m_action = scripted ? scripted : match.forcedAction();
    if (m_action)
        return;

    if (!match.isMidTurn())
        m_spentThisTurn = 0ms;
    m_clock.start();
    m_isThinking = true;
    const auto time = std::max(1ms, m_pace.thinkingTime / m_speed - m_spentThisTurn);
    if (match.setup().seats[*match.toMove()].player.isProgram())
        askProgram(match, time);
    else
        askBot(match, time);
}

void AutoPlayer::askBot(const Match &match, std::chrono::milliseconds time)
{
    const int seat = *match.toMove();
    Thinking thinking{.level = *match.setup().seats[seat].player.level,
                      .time = time,
                      .seed = m_botSeeds.next(),
                      .threads = m_pace.threads};
    m_ai.start([this, thinking,
                view = match.view(Viewer::atSeat(seat))](const AiThread::Job &job) mutable {
        thinking.stop = job.stopToken();
        job.report([this, action = view->think(thinking).action] { hold(action); });
    });
}

void AutoPlayer::askProgram(const Match &match, std::chrono::milliseconds time)
{
    if (!m_programs)
        m_programs = std::make_shared<Programs>();
    const int seat = *match.toMove();
    m_ai.start([this, seat, programs = m_programs,
                command = match.setup().seats[seat].player.command,
                question = questionJson(match, time),
                limit = time + m_pace.grace](const AiThread::Job &job) {
        OutsideBot &program = programs->bySeat.try_emplace(seat, command).first->second;
        const auto action = program.ask(question, limit, [&job] { return job.isCancelled(); });
        // Its answer may yet come, and would be taken for that of the next question.
        if (!action)
            programs->bySeat.erase(seat);
        job.report([this, action] { hold(action); });
    });
}

void AutoPlayer::dismissPrograms()
{
    if (m_programs)
        m_ai.dispose(std::exchange(m_programs, nullptr));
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
    m_isThinking = false;
}

void AutoPlayer::hold(const Expected<QString> &action)
{
    m_isThinking = false;
    if (!action) {
        emit failed(action.error().message);
        return;
    }
    m_spentThisTurn += std::chrono::milliseconds(m_clock.elapsed());
    m_action = *action;
    releaseIfDue();
}

void AutoPlayer::releaseIfDue()
{
    if (m_action && !m_pause.isActive())
        emit chosen(*std::exchange(m_action, std::nullopt));
}

} // namespace tf
