#include "controllers/screen/log_feed.h"

namespace tf {

LogFeed::LogFeed(Table &table)
    : m_table(table), m_host(table.host()), m_programs(table.programs()), m_inbox(table.log())
{
    connect(&m_host, &Host::started, this, [this] {
        m_inbox.reset();
        m_programs.setLogOpened(false);
        m_wasSealed = false;
    });
    connect(&m_inbox, &LogInbox::filled, this, &LogFeed::send);
}

void LogFeed::unseal()
{
    if (!m_programs.sealsLog(*m_host.match()))
        return;
    m_host.markAssisted();
    m_programs.setLogOpened(true);
    // A failure can now be told in full. A program that is thinking must not be disturbed.
    if (m_programs.blockedIn(*m_host.match()))
        m_host.proceed();
    else
        send();
}

void LogFeed::send()
{
    const Match *match = m_host.match();
    if (!match)
        return;
    const bool isSealed = m_table.isShared() || m_programs.sealsLog(*match);
    if (isSealed && match->setup().programs().isEmpty())
        return; // A game without programs needs no word of the seal.
    const QStringList lines = isSealed ? QStringList() : m_inbox.take();
    if (std::exchange(m_wasSealed, isSealed) != isSealed || !lines.isEmpty())
        emit sent(message::Log{lines, isSealed});
}

} // namespace tf
