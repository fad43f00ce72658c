#include "controllers/network/wire/racing_channel.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf {

RacingChannel::RacingChannel()
{
    m_headStart.setInterval(250ms);
    connect(&m_headStart, &QTimer::timeout, this, &RacingChannel::dialNext);
}

void RacingChannel::start(const QList<Dial> &dials)
{
    m_dials = dials;
    dialNext();
}

void RacingChannel::send(const QByteArray &line)
{
    if (m_winner)
        m_winner->send(line);
}

void RacingChannel::close()
{
    m_dials.clear();
    m_attempts.clear();
    m_winner.reset();
    deleteLater();
}

void RacingChannel::dialNext()
{
    if (m_dials.isEmpty())
        return m_headStart.stop();
    m_headStart.start();
    const std::size_t attempt = m_attempts.size();
    const Channel *channel = m_attempts.emplace_back(m_dials.takeFirst()()).get();
    connect(channel, &Channel::opened, this, [this, attempt] { win(attempt); });
    connect(channel, &Channel::lost, this,
            [this, attempt](const QString &cause, bool isFinal) { lose(attempt, cause, isFinal); });
}

void RacingChannel::win(std::size_t attempt)
{
    m_winner = std::move(m_attempts[attempt]);
    m_attempts.clear();
    m_dials.clear();
    m_winner->disconnect(this);
    connect(m_winner.get(), &Channel::progressed, this, &Channel::progressed);
    connect(m_winner.get(), &Channel::received, this, &Channel::received);
    connect(m_winner.get(), &Channel::lost, this, &Channel::lost);
    emit opened();
}

void RacingChannel::lose(std::size_t attempt, const QString &cause, bool isFinal)
{
    if (m_loss.first.isEmpty() || isFinal)
        m_loss = {cause, isFinal};
    m_attempts[attempt].reset();
    dialNext();
    if (std::ranges::all_of(m_attempts, std::logical_not()))
        emit lost(m_loss.first, m_loss.second);
}

} // namespace tf
