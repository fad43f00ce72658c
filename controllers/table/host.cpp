#include "controllers/table/host.h"

#include "model/base/text.h"
#include "model/storage/position_json.h"

#include "model/base/json.h"
#include <algorithm>

using namespace std::chrono_literals;

namespace tf {

Host::Host(AgentContext context, Schedule schedule, QObject *parent)
    : QObject(parent), m_context(std::move(context)), m_schedule(std::move(schedule))
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Host::playIfDue);
}

Host::~Host()
{
    withdraw();
}

void Host::start(Match match)
{
    withdraw();
    m_match = std::move(match);
    m_spentThisTurn = {};
    m_isHurried = false;
    seatAgents();
    emit started();
    proceed();
}

void Host::close()
{
    withdraw();
    m_agents.clear();
    m_match.reset();
    emit closed();
}

Status Host::play(const QString &action)
{
    return afterPlaying(m_match->play(action));
}

Status Host::resign(int seat)
{
    return afterPlaying(m_match->resign(seat));
}

Status Host::timeOut(int seat)
{
    return afterPlaying(m_match->timeOut(seat));
}

Status Host::forfeit(const QString &cause)
{
    const Status resigned = m_match->resign(m_match->toMove().value_or(0));
    return afterPlaying(resigned ? m_match->markForfeit(m_match->length() - 1, cause) : resigned);
}

Status Host::afterPlaying(Status status)
{
    if (status) {
        withdraw();
        emit played();
        proceed();
    }
    return status;
}

void Host::seek(int cursor)
{
    if (cursor < m_match->cursor())
        markAssisted();
    withdraw();
    m_match->seek(cursor);
    emit sought();
    proceed();
}

void Host::takeBack(int cursor)
{
    markAssisted();
    withdraw();
    m_match->seek(cursor);
    m_match->dropUndone();
    emit sought();
    proceed();
}

void Host::setPlayer(int seat, const Player &player)
{
    withdraw();
    if (m_match->length() > 0)
        markAssisted(); // Its result is no longer one player's own.
    m_match->setPlayer(seat, player);
    seatAgents();
    emit reseated();
    proceed();
}

void Host::rename(int seat, const QString &name)
{
    Seat renamed = m_match->setup().seats[seat];
    renamed.name = name;
    m_match->setSeat(seat, renamed);
    emit reseated();
    proceed();
}

void Host::markAssisted()
{
    if (m_match->isAssisted())
        return;
    m_match->markAssisted();
    emit assisted();
}

void Host::proceed()
{
    m_shouldAsk = true;
    // An agent that answers at once comes back here, and must not deepen the stack.
    if (std::exchange(m_isLooping, true))
        return;
    while (std::exchange(m_shouldAsk, false))
        ask();
    m_isLooping = false;
    emit waiting();
}

void Host::hurry()
{
    if (!isThinking())
        return;
    m_isHurried = true;
    if (m_asked)
        m_asked->hurry();
    m_pause.start(0);
}

bool Host::isAutomatic() const
{
    const auto seat = m_match->toMove();
    return seat && (m_agents[*seat]->isAutomatic() || m_match->forcedAction());
}

void Host::seatAgents()
{
    m_agents.clear();
    for (const Seat &seat : m_match->setup().seats)
        m_agents.push_back(makeAgent(seat.player, m_context));
}

void Host::dismissAgents()
{
    for (int seat = 0; seat < m_match->seatCount(); ++seat)
        m_agents[seat]->conclude([&] { return finishedPositionJson(*m_match, seat); });
    seatAgents(); // Ends the other programs. After an undo they start afresh.
}

void Host::ask()
{
    if (m_isThinking) {
        m_isHeld = !m_schedule();
        playIfDue();
        return;
    }
    withdraw();
    const auto seat = m_match->toMove();
    if (!seat) {
        dismissAgents();
        return;
    }
    if (!m_match->isMidTurn()) {
        m_spentThisTurn = {};
        m_isHurried = false;
    }
    const auto terms = m_schedule();
    if (!terms)
        return;

    // A copy, since an agent that fails at once is replaced while it is still being asked.
    const std::shared_ptr<Agent> agent = m_agents[*seat];
    m_isThinking = terms->action || agent->isAutomatic();
    if (m_isThinking && terms->pause)
        m_pause.start(*terms->pause);
    if (terms->action) {
        m_answer = Response{*terms->action};
        playIfDue();
        return;
    }
    Thinking limits = terms->limits;
    const auto left = std::chrono::round<std::chrono::milliseconds>(limits.time - m_spentThisTurn);
    limits.time = m_isHurried ? 1ms : std::max(1ms, left);
    m_asked = agent;
    m_askedAt = std::chrono::steady_clock::now();
    const Question question{*seat,
                            m_match->setup(),
                            [&] { return m_match->view(Viewer::atSeat(*seat)); },
                            [&] { return positionJson(*m_match); },
                            limits,
                            terms->allowances,
                            terms->script};
    agent->ask(question, [this](const Response &response) { take(response); });
}

void Host::take(const Response &response)
{
    const Milliseconds spent = std::chrono::steady_clock::now() - m_askedAt - response.untimed;
    m_asked.reset();
    if (spent >= 0ms) {
        m_spentThisTurn += spent;
        const Revision asked = m_match->revision();
        emit answered(*m_match->toMove(), spent);
        if (m_match->revision() != asked)
            return;
    }
    if (!response.action)
        m_pause.stop();
    m_answer = response;
    playIfDue();
}

void Host::playIfDue()
{
    if (!m_answer || m_pause.isActive() || m_isHeld)
        return;
    const Response answer = *std::exchange(m_answer, std::nullopt);
    if (!answer.action)
        fail(answer.action.error().message, answer.fault);
    else if (const Status status = play(*answer.action); !status)
        fail(status.error().at(Tr::tr("illegal action %1").arg(quoted(*answer.action))).message,
             Fault::BadAnswer);
}

void Host::fail(const QString &cause, Fault fault)
{
    withdraw();
    const int seat = *m_match->toMove();
    m_agents[seat] = makeAgent(m_match->setup().seats[seat].player, m_context);
    emit failed(cause, fault);
}

void Host::withdraw()
{
    if (m_asked)
        std::exchange(m_asked, nullptr)->withdraw();
    m_pause.stop();
    m_answer.reset();
    m_isThinking = m_isHeld = false;
}

} // namespace tf
