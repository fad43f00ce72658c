#pragma once

#include "model/core/expected.h"

#include <QJsonObject>
#include <QProcess>

#include <chrono>

namespace tf {

/// Another program that plays one seat of one game: a line of JSON in, a line out.
/// Its calls block, so it belongs on a worker thread. Nothing that it starts outlives it.
class OutsideBot
{
public:
    /// The command is split into words, and never given to a shell.
    explicit OutsideBot(const QString &command);
    ~OutsideBot();
    Q_DISABLE_COPY_MOVE(OutsideBot)

    /// Gives up with an error after the time limit, or as soon as `isCancelled` says so.
    Expected<QString> ask(const QJsonObject &position, std::chrono::milliseconds limit,
                          const std::function<bool()> &isCancelled);

private:
    Expected<QByteArray> readLine(std::chrono::milliseconds limit,
                                  const std::function<bool()> &isCancelled);

    void passErrorsOn();

    QByteArray m_latestErrors; ///< They often say why it failed.
    QProcess m_process;
    qint64 m_processGroup = 0;
};

} // namespace tf
