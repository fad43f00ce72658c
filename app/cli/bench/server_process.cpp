#include "app/cli/bench/server_process.h"

#include "model/base/json.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QTimer>

using namespace std::chrono_literals;

namespace tf {

void waitUntil(const std::function<bool()> &isDone)
{
    const QDeadlineTimer deadline(90s);
    QTimer wake;
    wake.start(5ms);
    while (!isDone()) {
        if (deadline.hasExpired())
            qFatal("the benchmark's server has stopped answering");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

ServerProcess::ServerProcess(const QStringList &arguments)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(QCoreApplication::applicationFilePath(), arguments);
    waitUntil([this] { return m_process.canReadLine(); });
    m_opening = *parseJsonObject(m_process.readLine());
}

ServerProcess::~ServerProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

double ServerProcess::peakMiB() const
{
    return report("status").section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

double ServerProcess::cpuSeconds() const
{
    constexpr double ticksPerSecond = 100;
    const QStringList fields = report("stat").section(") ", -1).split(u' ');
    return (fields.value(11).toDouble() + fields.value(12).toDouble()) / ticksPerSecond;
}

QString ServerProcess::report(const QString &name) const
{
    QFile file(QString("/proc/%1/%2").arg(m_process.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

} // namespace tf
