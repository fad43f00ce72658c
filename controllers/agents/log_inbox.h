#pragma once

#include "controllers/agents/log_filter.h"

#include <QObject>
#include <QStringList>

#include <mutex>

namespace tf {

/// Gathers log lines from any thread, and keeps the latest until its own thread takes them.
class LogInbox : public QObject
{
    Q_OBJECT

public:
    /// It puts the name before each line. Its thread must end before the inbox does.
    LogWriter writerFor(const QString &name);
    QStringList take();
    /// Drops what is waiting, and whatever the writers made so far go on to write.
    void reset();

signals:
    /// A moment after lines begin to wait, so that a burst comes as one.
    void filled();

private:
    Q_INVOKABLE void announceSoon();

    std::mutex m_mutex; ///< Guards the rest.
    QStringList m_lines;
    quint64 m_resets = 0;
};

} // namespace tf
