#include "controllers/agents/log_filter.h"

#include "model/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace tf {
namespace {

constexpr qsizetype longestQuote = 300;

/// With nothing that a terminal would obey, or that would break or reorder the line.
QString plainLine(const QByteArray &bytes, qsizetype longest)
{
    static const QRegularExpression escapes(R"(\e\[[0-?]*[ -/]*[@-~]|\e\][^\a\e]*(\a|\e\\))");
    static const QRegularExpression controls(
        R"((?!\t)[\p{Cc}\p{Zl}\p{Zp}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    QString text = QString::fromUtf8(bytes).remove(escapes).replace(controls, " ");
    while (text.endsWith(u' '))
        text.chop(1);
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace

void LogFilter::add(const QByteArray &line, Stream stream)
{
    constexpr qsizetype mostBytesInACharacter = 4;
    if (QByteArrayView(line).trimmed().isEmpty())
        return;
    m_lastLine = line.left((longestLine + 1) * mostBytesInACharacter);
    if (stream == Stream::Errors)
        m_lastError = m_lastLine;
    if (++m_count <= firstLinesKept) {
        m_writer(plainLine(m_lastLine, longestLine));
        return;
    }
    m_heldBack << m_lastLine;
    if (m_heldBack.size() > lastLinesKept)
        m_heldBack.removeFirst();
}

void LogFilter::endAnswer()
{
    const qint64 dropped = std::exchange(m_count, 0) - firstLinesKept - lastLinesKept;
    if (dropped > 0)
        m_writer(Tr::tr("[%n line(s) left out]", nullptr,
                        int(std::min<qint64>(dropped, std::numeric_limits<int>::max()))));
    for (const QByteArray &line : std::exchange(m_heldBack, {}))
        m_writer(plainLine(line, longestLine));
}

QString LogFilter::lastLine() const
{
    return plainLine(m_lastLine, longestQuote).simplified();
}

QString LogFilter::lastError() const
{
    return plainLine(m_lastError, longestQuote).simplified();
}

} // namespace tf
