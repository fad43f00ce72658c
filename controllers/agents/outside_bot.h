#pragma once

#include "controllers/agents/child_process.h"
#include "controllers/agents/log_filter.h"
#include "controllers/agents/response.h"

#include <QJsonObject>

namespace tf {

/// Another program that plays one seat of one game: a line of JSON in, a line out, and whatever
/// else it prints to its log. Its calls block, so it belongs on a worker thread.
class OutsideBot
{
public:
    /// The command is split into words, and never given to a shell.
    OutsideBot(const QString &command, LogWriter log);
    ~OutsideBot();
    Q_DISABLE_COPY_MOVE(OutsideBot)

    /// Gives up with an error after the time limit, or as soon as `isCancelled` says so.
    Response ask(const QJsonObject &position, std::chrono::milliseconds limit,
                 const std::function<bool()> &isCancelled);
    /// Sends the finished position, if any answer has asked for it.
    void offerResult(const QJsonObject &position);

private:
    Status start(const QString &command);
    /// Logs the lines that have come, up to the first that is an answer.
    std::optional<QByteArray> takeAnswer();
    /// Logs the lines that have come, whatever they are.
    void logLines();
    void logLastWords();
    Response explainSilence(std::chrono::milliseconds limit);
    Response explainExit();

    QString m_program;
    LogFilter m_log;
    ChildProcess m_process;
    Status m_started;
    bool m_wantsResult = false;
    bool m_hasResult = false;
};

} // namespace tf
