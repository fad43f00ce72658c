#include "controllers/client/client.h"

#include "model/base/overloaded.h"

namespace tf {

const Tutorial::Step *Client::nextStep() const
{
    if (!m_tutorial || m_progress.isOver() || m_progress.tutorialStep >= m_tutorial->steps.size())
        return nullptr;
    return &m_tutorial->steps[m_progress.tutorialStep.value_or(0)];
}

QString Client::obstacleTo(Ability ability) const
{
    return hasGame() ? m_progress.permissions.obstacleTo(ability) : tr("no game is open");
}

std::chrono::milliseconds Client::timeLeft(int seat) const
{
    using std::chrono::milliseconds;
    const auto spent =
        std::chrono::floor<milliseconds>(std::chrono::steady_clock::now() - m_clocksReadAt);
    const milliseconds read = m_clocks.timeLeft.value(seat, milliseconds(0));
    return isClockRunning(seat) ? std::max(milliseconds(0), read - spent) : read;
}

void Client::receive(const Message &message)
{
    std::visit(Overloaded{[this](const message::Update &update) { apply(update); },
                          [this](const message::PresenceChange &change) { apply(change); },
                          [this](const Remark &remark) { m_chat.add(remark); },
                          [](message::Pong) {},
                          [this](message::Closed) {
                              forgetGame();
                              emit closed();
                          },
                          [this](const message::Log &log) {
                              m_programLog.setSealed(log.isSealed);
                              m_programLog.append(log.lines);
                          },
                          [this](message::Accepted) { emit accepted(); },
                          [this](const message::Refused &refusal) { emit refused(refusal.reason); },
                          [this](const message::Notice &notice) { emit noticed(notice.text); }},
               message);
}

void Client::apply(const message::Update &update)
{
    const bool isNewGame = update.frame && update.frame->cause == Frame::Cause::NewMatch;
    if (isNewGame)
        forgetGame();
    if (update.setup) {
        m_setup = *update.setup;
        m_history.setSeats(m_setup.seats);
    }
    if (update.frame)
        m_frame = *update.frame;
    if (update.progress)
        m_progress = *update.progress;
    if (update.bots)
        m_bots = *update.bots;
    if (update.clocks)
        setClocks(*update.clocks);
    if (isNewGame && m_progress.tutorialStep)
        m_tutorial = m_setup.game->coach->tutorials().value(m_progress.tutorial);
    if (update.history)
        m_history.apply(*update.history);
    m_history.setSteps(m_progress.step, m_frame.step);

    if (isNewGame)
        emit opened();
    if (update.frame)
        emit frameChanged(m_frame);
    if (update.progress)
        emit progressChanged();
    if (update.bots || isNewGame)
        emit botsChanged();
    if (update.clocks)
        emit clocksChanged();
}

void Client::apply(const message::PresenceChange &change)
{
    m_presence = change.presence;
    if (!m_presence)
        m_chat.setRows({});
    if (change.clocks) {
        setClocks(*change.clocks);
        emit clocksChanged();
    }
    emit presenceChanged();
}

void Client::setClocks(const ClockReading &clocks)
{
    m_clocks = clocks;
    m_clocksReadAt = std::chrono::steady_clock::now();
}

void Client::forgetGame()
{
    m_history.clear();
    m_setup = {};
    m_frame = {};
    m_progress = {};
    m_bots = {};
    m_clocks = {};
    m_programLog.clear();
    m_tutorial.reset();
}

Status answerTo(Client &client, const Request &request)
{
    Status answer;
    const QObject scope;
    QObject::connect(&client, &Client::refused, &scope,
                     [&](const QString &reason) { answer = Error{reason}; });
    client.submit(request);
    return answer;
}

} // namespace tf
