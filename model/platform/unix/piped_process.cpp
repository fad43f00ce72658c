#include "model/platform/piped_process.h"

#include "model/platform/unix/pipe.h"

#include <QProcess>

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace tf {

struct PipedProcess::Parts
{
    Pipe input; ///< Its read end stays open here too, so that no write can raise SIGPIPE.
    Pipe output;
    Pipe errors;
    QProcess process;
    qint64 group = 0;
    std::array<char, pipeful> bytes;
};

PipedProcess::PipedProcess() : m_parts(std::make_unique<Parts>()) {}

PipedProcess::~PipedProcess()
{
    if (m_parts->group > 0)
        killpg(pid_t(m_parts->group), SIGKILL);
    m_parts->process.kill();
    m_parts->process.waitForFinished();
}

Status PipedProcess::start(const QStringList &words, const QString &folder)
{
    Parts &parts = *m_parts;
    if (!parts.input.open() || !parts.output.open() || !parts.errors.open())
        return Error{qt_error_string(errno)};
    for (const int end : {parts.input.writeEnd, parts.output.readEnd, parts.errors.readEnd})
        fcntl(end, F_SETFL, O_NONBLOCK);

    QProcess &process = parts.process;
    process.setWorkingDirectory(folder);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setChildProcessModifier([&parts] {
        dup2(parts.input.readEnd, STDIN_FILENO);
        dup2(parts.output.writeEnd, STDOUT_FILENO);
        dup2(parts.errors.writeEnd, STDERR_FILENO);
        // A group of its own lets its children be ended with it, and keeps Ctrl-C from reaching it.
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // For when we are killed, and run no destructor.
#endif
    });
    process.start(words.first(), words.sliced(1));
    const bool hasStarted = process.waitForStarted();
    parts.group = process.processId();
    Pipe::close(parts.output.writeEnd);
    Pipe::close(parts.errors.writeEnd);
    // Qt puts the name of the system call before the cause.
    return hasStarted ? Status() : Error{process.errorString().section(": ", -1)};
}

qsizetype PipedProcess::write(QByteArrayView bytes)
{
    return qMax<qsizetype>(0, ::write(m_parts->input.writeEnd, bytes.data(), bytes.size()));
}

void PipedProcess::closeInput()
{
    Pipe::close(m_parts->input.writeEnd);
}

void PipedProcess::wait(std::chrono::milliseconds patience, bool wantsToWrite)
{
    if (m_parts->output.readEnd < 0 && m_parts->errors.readEnd < 0) {
        // It is probably on its way out, which no pipe is left to tell of.
        m_parts->process.waitForFinished(int(patience.count()));
        return;
    }
    std::array<pollfd, 3> pipes{{{m_parts->output.readEnd, POLLIN, 0},
                                 {m_parts->errors.readEnd, POLLIN, 0},
                                 {wantsToWrite ? m_parts->input.writeEnd : -1, POLLOUT, 0}}};
    poll(pipes.data(), pipes.size(), int(patience.count()));
}

QByteArrayView PipedProcess::read(Stream stream)
{
    int &end = (stream == Stream::Output ? m_parts->output : m_parts->errors).readEnd;
    if (end < 0)
        return {};
    const ssize_t count = ::read(end, m_parts->bytes.data(), m_parts->bytes.size());
    if (count == 0)
        Pipe::close(end);
    return {m_parts->bytes.data(), qMax<qsizetype>(0, count)};
}

bool PipedProcess::hasEnded()
{
    return m_parts->process.state() == QProcess::NotRunning || m_parts->process.waitForFinished(0);
}

std::optional<int> PipedProcess::exitCode() const
{
    if (m_parts->process.exitStatus() == QProcess::CrashExit)
        return std::nullopt;
    return m_parts->process.exitCode();
}

qint64 PipedProcess::unreadInput() const
{
    int unread = 0;
    ioctl(m_parts->input.readEnd, FIONREAD, &unread);
    return unread;
}

} // namespace tf
