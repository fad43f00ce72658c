#include "controllers/agents/outside_bot.h"

#include "controllers/agents/command_words.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/platform/conventions.h"

#include <QDeadlineTimer>

namespace tf {
namespace {

constexpr std::chrono::milliseconds timeBetweenChecks{20};
constexpr std::chrono::milliseconds timeToExit{200};
constexpr std::chrono::milliseconds timeToUseResult{5000};

struct BotAnswer
{
    QString action;
    bool wantsResult = false;
    bool wantsToStayAlive = false;
};

Expected<BotAnswer> answerIn(const QByteArray &line)
{
    if (line.size() > LineBuffer::longestLine)
        return Error{Tr::tr("the answer is too long: over 1 MiB")};
    const auto malformed = [&](const Error &error) {
        return error.at(
            Tr::tr("malformed answer %1").arg(quoted(QString::fromUtf8(line.trimmed()))));
    };
    const auto object = parseJsonObject(line);
    if (!object)
        return malformed(object.error());
    JsonFields answer(*object);
    QString action = answer.text("action");
    if (!answer.status())
        return malformed(answer.status().error());
    return BotAnswer{action, object->value("wantResult") == true,
                     object->value("stayAlive") == true};
}

bool isAnswer(const QByteArray &line)
{
    if (line.startsWith('{'))
        return true;
    // A sound answer may come after blanks or a byte order mark.
    const QByteArrayView text = QByteArrayView(line).trimmed();
    return (text.startsWith('{') || text.startsWith("\xef\xbb\xbf{")) && answerIn(line);
}

/// How shells and interpreters exit when they cannot find or run what they were given.
bool meansNothingRan(int exitCode)
{
    constexpr int notFoundOnWindows = 9009;
    return exitCode == 2 || exitCode == 126 || exitCode == 127 || exitCode == notFoundOnWindows;
}

Error cannotStart(const QString &program, const QString &cause)
{
    return {Tr::tr("cannot start %1: %2").arg(quoted(program), cause)};
}

} // namespace

OutsideBot::OutsideBot(const QString &command, const Surroundings &surroundings, LogWriter log)
    : m_log(std::move(log)), m_started(start(command, surroundings))
{}

OutsideBot::~OutsideBot()
{
    for (const QDeadlineTimer deadline(m_hasResult ? timeToUseResult : timeToExit);
         !m_process.hasEnded() && !deadline.hasExpired();) {
        if (!m_hasResult || m_process.hasSentAll())
            m_process.closeInput();
        m_process.exchange(timeBetweenChecks);
        logLines();
    }
    m_process.exchange({});
    logLastWords();
    m_log.endAnswer();
}

Response OutsideBot::ask(const QJsonObject &position, std::chrono::milliseconds limit,
                         const std::function<bool()> &isCancelled)
{
    if (!m_started)
        return {m_started.error(), Fault::CannotStart};
    const QDeadlineTimer deadline(limit);
    m_process.send(jsonText(position) + '\n');
    std::optional<QByteArray> line = takeAnswer();
    while (!line) {
        if (deadline.hasExpired() || isCancelled())
            return explainSilence(limit);
        // Asked before the pipes are read, so that nothing that it wrote is missed.
        const bool hasEnded = m_process.hasEnded();
        m_process.exchange(timeBetweenChecks);
        line = takeAnswer();
        if (!line && hasEnded)
            return explainExit();
    }
    m_log.endAnswer();
    const auto answer = answerIn(*line);
    if (!answer)
        return {answer.error()};
    m_wantsResult = m_wantsResult || answer->wantsResult;
    m_wantsToStayAlive = m_wantsToStayAlive || answer->wantsToStayAlive;
    return {answer->action};
}

void OutsideBot::offerResult(const QJsonObject &position)
{
    m_hasResult = m_wantsResult;
    if (m_hasResult)
        m_process.send(jsonText(position) + '\n');
}

bool OutsideBot::beginGame(LogWriter log)
{
    if (m_process.hasEnded())
        return false;
    m_process.exchange({});
    logLines();
    m_log.endAnswer();
    m_log = LogFilter(std::move(log));
    m_hasResult = false;
    return true;
}

Status OutsideBot::start(const QString &command, const Surroundings &surroundings)
{
    auto words = commandWords(command);
    if (!words)
        return cannotStart(command, words.error().message);
    // So that one command, in a roster or a save, works on every system.
    if (words->first() == "python3")
        words->first() = pythonProgram();
    m_program = words->first();
    const Status started = m_process.start(surroundings.wrapper + *words, surroundings.folder);
    return started ? Status() : cannotStart(m_program, started.error().message);
}

std::optional<QByteArray> OutsideBot::takeAnswer()
{
    while (const auto line = m_process.errors().takeLine())
        m_log.add(*line, LogFilter::Stream::Errors);
    while (auto line = m_process.output().takeLine()) {
        if (isAnswer(*line))
            return line;
        m_log.add(*line, LogFilter::Stream::Output);
    }
    return std::nullopt;
}

void OutsideBot::logLines()
{
    while (const auto unasked = takeAnswer())
        m_log.add(*unasked, LogFilter::Stream::Output);
}

void OutsideBot::logLastWords()
{
    logLines();
    m_log.add(m_process.errors().takeRest(), LogFilter::Stream::Errors);
    m_log.add(m_process.output().takeRest(), LogFilter::Stream::Output);
}

Response OutsideBot::explainSilence(std::chrono::milliseconds limit)
{
    logLastWords();
    QString cause = Tr::tr("timed out: no answer in %1 ms").arg(limit.count());
    if (const QString line = m_log.lastLine(); !line.isEmpty())
        cause = Tr::tr("%1; its last line was '%2'").arg(cause, line);
    return {Error{cause}, Fault::NoAnswer};
}

Response OutsideBot::explainExit()
{
    logLastWords();
    const std::optional<int> code = m_process.exitCode();
    QString cause =
        code ? Tr::tr("the program exited with code %1").arg(*code) : Tr::tr("the program crashed");
    // Standard output is often flushed only on the way out, after the error that says why.
    const QString line = m_log.lastError().isEmpty() ? m_log.lastLine() : m_log.lastError();
    if (!line.isEmpty())
        cause += ": " + line;
    if (code && meansNothingRan(*code) && !m_process.hasReadAnything())
        return {cannotStart(m_program, cause), Fault::CannotStart};
    return {Error{cause}, Fault::Exit};
}

} // namespace tf
