#pragma once

#include <QJsonObject>
#include <QProcess>

#include <functional>

namespace tf {

/// Runs the event loop. It ends the program if the wait is far longer than any benchmark's.
void waitUntil(const std::function<bool()> &isDone);

/// This program run again as a server, until this is destroyed.
class ServerProcess
{
public:
    /// Waits for its first line.
    explicit ServerProcess(const QStringList &arguments);
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    const QJsonObject &opening() const { return m_opening; }
    double peakMiB() const;
    double cpuSeconds() const;

private:
    QProcess m_process;
    QJsonObject m_opening;
};

} // namespace tf
