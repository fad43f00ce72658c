#pragma once

#include "controllers/agents/line_buffer.h"
#include "model/platform/piped_process.h"

#include <chrono>

namespace tf {

/// A running program, with what is yet to be sent to it and the lines that it has written.
class ChildProcess
{
public:
    /// An empty folder is the current one.
    Status start(const QStringList &words, const QString &folder)
    {
        return m_process.start(words, folder);
    }
    /// Queues the bytes for exchange(), unless the program is far behind with its reading.
    void send(const QByteArray &bytes);
    bool hasSentAll() const { return m_unsent.isEmpty(); }
    void closeInput();
    /// Waits no longer than this for a pipe to be ready, and moves at most a pipeful through each.
    void exchange(std::chrono::milliseconds patience);
    LineBuffer &output() { return m_outputLines; }
    LineBuffer &errors() { return m_errorLines; }

    bool hasEnded() { return m_process.hasEnded(); }
    /// Of one that has ended; nothing if it crashed.
    std::optional<int> exitCode() const { return m_process.exitCode(); }
    bool hasReadAnything() const { return m_process.unreadInput() < m_bytesSent; }

private:
    void writeUnsent();

    PipedProcess m_process;
    QByteArray m_unsent;
    qint64 m_bytesSent = 0;
    LineBuffer m_outputLines;
    LineBuffer m_errorLines;
};

} // namespace tf
