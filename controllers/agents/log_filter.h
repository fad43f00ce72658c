#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>

namespace tf {

/// Takes one line of a program's log, on whichever thread runs the program.
using LogWriter = std::function<void(const QString &line)>;

/// Passes what a program prints on to its log: as plain text, and only so much for each answer.
class LogFilter
{
public:
    enum class Stream { Output, Errors };

    static constexpr int firstLinesKept = 500;
    static constexpr int lastLinesKept = 20;
    static constexpr qsizetype longestLine = 1000;

    explicit LogFilter(LogWriter writer) : m_writer(std::move(writer)) {}

    void add(const QByteArray &line, Stream stream);
    /// Writes the last of any lines that were held back, and lifts the cap for the next answer.
    void endAnswer();

    // Short enough for a message, and empty if there is none.
    QString lastLine() const;
    QString lastError() const;

private:
    LogWriter m_writer;
    qint64 m_count = 0;
    QByteArrayList m_heldBack;
    QByteArray m_lastLine;
    QByteArray m_lastError;
};

} // namespace tf
