#pragma once

#include "controllers/agents/child_process.h"
#include "controllers/agents/log_filter.h"
#include "controllers/agents/response.h"

#include <QJsonObject>

namespace tf {

/// Another program that plays one seat at a time: a line of JSON in, a line out, and whatever
/// else it prints to its log. Its calls block, so it belongs on a worker thread.
class OutsideBot
{
public:
    struct Surroundings
    {
        QString folder;      ///< Empty for the current one.
        QStringList wrapper; ///< A command that runs the words after it, such as a sandbox's.
    };

    /// The command is split into words, and never given to a shell.
    OutsideBot(const QString &command, const Surroundings &surroundings, LogWriter log);
    ~OutsideBot();
    Q_DISABLE_COPY_MOVE(OutsideBot)

    /// Gives up with an error after the time limit, or as soon as `isCancelled` says so.
    Response ask(const QJsonObject &position, std::chrono::milliseconds limit,
                 const std::function<bool()> &isCancelled);
    /// Sends the finished position, if any answer has asked for it.
    void offerResult(const QJsonObject &position);
    /// Whether any answer has asked for it to be kept for another game.
    bool wantsToStayAlive() const { return m_wantsToStayAlive; }
    /// Turns to another game, which has its own log. False if the program has ended since the last.
    bool beginGame(LogWriter log);

private:
    Status start(const QString &command, const Surroundings &surroundings);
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
    bool m_wantsToStayAlive = false;
    bool m_hasResult = false;
};

} // namespace tf
