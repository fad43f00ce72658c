#include "controllers/agents/child_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace tf {
namespace {

void closeEnd(int &end)
{
    if (end >= 0)
        close(std::exchange(end, -1));
}

} // namespace

ChildProcess::Pipe::~Pipe()
{
    closeEnd(readEnd);
    closeEnd(writeEnd);
}

bool ChildProcess::Pipe::open()
{
    std::array<int, 2> ends{-1, -1};
    const bool isOpen = pipe2(ends.data(), O_CLOEXEC) == 0;
    readEnd = ends[0];
    writeEnd = ends[1];
    return isOpen;
}

void ChildProcess::Pipe::drainInto(LineBuffer &lines)
{
    if (readEnd < 0)
        return;
    std::array<char, 1 << 16> bytes;
    const ssize_t count = read(readEnd, bytes.data(), bytes.size());
    if (count > 0)
        lines.append({bytes.data(), count});
    else if (count == 0)
        closeEnd(readEnd);
}

ChildProcess::~ChildProcess()
{
    if (m_processGroup > 0)
        killpg(pid_t(m_processGroup), SIGKILL);
    m_process.kill();
    m_process.waitForFinished();
}

Status ChildProcess::start(const QStringList &words, const QString &folder)
{
    if (!m_input.open() || !m_output.open() || !m_errors.open())
        return Error{qt_error_string(errno)};
    for (const int end : {m_input.writeEnd, m_output.readEnd, m_errors.readEnd})
        fcntl(end, F_SETFL, O_NONBLOCK);

    m_process.setWorkingDirectory(folder);
    m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
    m_process.setProcessChannelMode(QProcess::ForwardedChannels);
    m_process.setChildProcessModifier([this] {
        dup2(m_input.readEnd, STDIN_FILENO);
        dup2(m_output.writeEnd, STDOUT_FILENO);
        dup2(m_errors.writeEnd, STDERR_FILENO);
        // A group of its own lets its children be ended with it, and keeps Ctrl-C from reaching it.
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // For when we are killed, and run no destructor.
#endif
    });
    m_process.start(words.first(), words.sliced(1));
    const bool hasStarted = m_process.waitForStarted();
    m_processGroup = m_process.processId();
    closeEnd(m_output.writeEnd);
    closeEnd(m_errors.writeEnd);
    // Qt puts the name of the system call before the cause.
    return hasStarted ? Status() : Error{m_process.errorString().section(": ", -1)};
}

void ChildProcess::send(const QByteArray &bytes)
{
    constexpr qsizetype longestBacklog = 1 << 20;
    if (m_unsent.size() < longestBacklog)
        m_unsent += bytes;
    writeUnsent();
}

void ChildProcess::closeInput()
{
    m_unsent.clear();
    closeEnd(m_input.writeEnd);
}

void ChildProcess::exchange(std::chrono::milliseconds patience)
{
    if (m_output.readEnd < 0 && m_errors.readEnd < 0) {
        // It is probably on its way out, which no pipe is left to tell of.
        m_process.waitForFinished(int(patience.count()));
    } else {
        std::array<pollfd, 3> pipes{{{m_output.readEnd, POLLIN, 0},
                                     {m_errors.readEnd, POLLIN, 0},
                                     {m_unsent.isEmpty() ? -1 : m_input.writeEnd, POLLOUT, 0}}};
        poll(pipes.data(), pipes.size(), int(patience.count()));
    }
    writeUnsent();
    m_output.drainInto(m_outputLines);
    m_errors.drainInto(m_errorLines);
}

bool ChildProcess::hasEnded()
{
    return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(0);
}

std::optional<int> ChildProcess::exitCode() const
{
    if (m_process.exitStatus() == QProcess::CrashExit)
        return std::nullopt;
    return m_process.exitCode();
}

bool ChildProcess::hasReadAnything() const
{
    int unread = 0;
    ioctl(m_input.readEnd, FIONREAD, &unread);
    return unread < m_bytesSent;
}

void ChildProcess::writeUnsent()
{
    if (m_unsent.isEmpty())
        return;
    const ssize_t count = write(m_input.writeEnd, m_unsent.constData(), m_unsent.size());
    if (count > 0) {
        m_unsent.remove(0, count);
        m_bytesSent += count;
    }
}

} // namespace tf
