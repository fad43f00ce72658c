#include "controllers/agents/outside_bot.h"

#include "model/core/json.h"
#include "model/core/text.h"

#include <QDeadlineTimer>
#include <iostream>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace tf {
namespace {

constexpr qint64 longestAnswer = 1 << 20;
constexpr int msBetweenChecks = 50;
constexpr int msToExit = 200;

} // namespace

OutsideBot::OutsideBot(const QString &command)
{
    QStringList words = QProcess::splitCommand(command);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, [this] { passErrorsOn(); });
#ifdef Q_OS_UNIX
    // A group of its own lets its children be ended with it, and keeps Ctrl-C from reaching it.
    m_process.setChildProcessModifier([] {
        setpgid(0, 0);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // For when we are killed, and run no destructor.
#endif
    });
#endif
    m_process.start(words.value(0), words.mid(1));
    m_process.waitForStarted();
    m_processGroup = m_process.processId();
}

OutsideBot::~OutsideBot()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished(msToExit);
#ifdef Q_OS_UNIX
    if (m_processGroup > 0)
        killpg(pid_t(m_processGroup), SIGKILL);
#endif
    m_process.kill();
    m_process.waitForFinished();
}

Expected<QString> OutsideBot::ask(const QJsonObject &position, std::chrono::milliseconds limit,
                                  const std::function<bool()> &isCancelled)
{
    if (m_process.error() == QProcess::FailedToStart)
        return Error{Tr::tr("cannot start %1: %2")
                         .arg(quoted(m_process.program()), m_process.errorString())};
    if (m_process.state() == QProcess::Running)
        m_process.write(jsonText(position) + '\n');
    const auto line = readLine(limit, isCancelled);
    if (!line)
        return line.error();
    const QString place =
        Tr::tr("malformed answer %1").arg(quoted(QString::fromUtf8(line->trimmed())));
    const auto object = parseJsonObject(*line);
    if (!object)
        return object.error().at(place);
    JsonFields answer(*object);
    QString action = answer.text("action");
    if (!answer.status())
        return answer.status().error().at(place);
    return action;
}

Expected<QByteArray> OutsideBot::readLine(std::chrono::milliseconds limit,
                                          const std::function<bool()> &isCancelled)
{
    const QDeadlineTimer deadline(limit);
    while (!m_process.canReadLine() && m_process.bytesAvailable() <= longestAnswer) {
        if (m_process.state() == QProcess::NotRunning) {
            const QString end =
                m_process.exitStatus() == QProcess::CrashExit
                    ? Tr::tr("the program crashed")
                    : Tr::tr("the program exited with code %1").arg(m_process.exitCode());
            const QString lastWords =
                QString::fromUtf8(m_latestErrors).trimmed().section(u'\n', -1).simplified();
            return Error{lastWords.isEmpty() ? end : end + ": " + lastWords};
        }
        if (deadline.hasExpired() || isCancelled())
            return Error{Tr::tr("timed out: no answer in %1 ms").arg(limit.count())};
        // It returns at once if the program has closed its output, which must not become a spin.
        if (!m_process.waitForReadyRead(msBetweenChecks) && m_process.error() != QProcess::Timedout)
            m_process.waitForFinished(msBetweenChecks);
    }
    QByteArray line = m_process.readLine(longestAnswer + 2);
    if (!line.endsWith('\n'))
        return Error{Tr::tr("the answer is too long: over 1 MiB")};
    return line;
}

void OutsideBot::passErrorsOn()
{
    constexpr qsizetype mostKept = 300;
    const QByteArray errors = m_process.readAllStandardError();
    std::cerr << errors.toStdString();
    m_latestErrors = (m_latestErrors + errors).right(mostKept);
}

} // namespace tf
