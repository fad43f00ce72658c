#pragma once

#include "controllers/agents/line_buffer.h"
#include "model/base/expected.h"

#include <QProcess>

#include <chrono>

namespace tf {

/// A running program and its three streams. Nothing that it starts outlives it.
/// The pipes are its own, since QProcess reads all that comes and then waits past any deadline.
class ChildProcess
{
public:
    ChildProcess() = default;
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// An empty folder is the current one.
    Status start(const QStringList &words, const QString &folder);
    /// Queues the bytes for exchange(), unless the program is far behind with its reading.
    void send(const QByteArray &bytes);
    bool hasSentAll() const { return m_unsent.isEmpty(); }
    void closeInput();
    /// Waits no longer than this for a pipe to be ready, and moves at most a pipeful through each.
    void exchange(std::chrono::milliseconds patience);
    LineBuffer &output() { return m_outputLines; }
    LineBuffer &errors() { return m_errorLines; }

    bool hasEnded();
    /// Of one that has ended; nothing if it crashed.
    std::optional<int> exitCode() const;
    bool hasReadAnything() const;

private:
    struct Pipe
    {
        Pipe() = default;
        ~Pipe();
        Q_DISABLE_COPY_MOVE(Pipe)

        bool open();
        void drainInto(LineBuffer &lines);

        int readEnd = -1;
        int writeEnd = -1;
    };

    void writeUnsent();

    Pipe m_input; ///< Its read end stays open here too, so that no write can raise SIGPIPE.
    Pipe m_output;
    Pipe m_errors;
    QByteArray m_unsent;
    qint64 m_bytesSent = 0;
    LineBuffer m_outputLines;
    LineBuffer m_errorLines;
    QProcess m_process;
    qint64 m_processGroup = 0;
};

} // namespace tf
