#include "app/cli/bench/server_process.h"

#include "model/base/json.h"
#include "model/platform/usage.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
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
    return usageOf(m_process.processId()).peakMiB;
}

double ServerProcess::cpuSeconds() const
{
    return usageOf(m_process.processId()).cpuSeconds;
}

} // namespace tf
