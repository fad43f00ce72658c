#include "controllers/agents/log_inbox.h"

#include "controllers/client/program_log.h"

#include <QTimer>

#include <utility>

namespace tf {

LogWriter LogInbox::writerFor(const QString &name)
{
    const std::scoped_lock lock(m_mutex);
    return [this, name, resets = m_resets](const QString &line) {
        const std::scoped_lock writing(m_mutex);
        if (resets != m_resets)
            return;
        // By name, so that the call is built inside Qt, whose locks TSan cannot see.
        if (m_lines.isEmpty())
            QMetaObject::invokeMethod(this, "announceSoon", Qt::QueuedConnection);
        m_lines << name + ": " + line;
        if (m_lines.size() > ProgramLog::mostLines)
            m_lines.removeFirst();
    };
}

QStringList LogInbox::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_lines, {});
}

void LogInbox::reset()
{
    const std::scoped_lock lock(m_mutex);
    m_lines.clear();
    ++m_resets;
}

void LogInbox::announceSoon()
{
    QTimer::singleShot(std::chrono::milliseconds(100), this, &LogInbox::filled);
}

} // namespace tf
