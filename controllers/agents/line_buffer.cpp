#include "controllers/agents/line_buffer.h"

#include <utility>

namespace tf {

void LineBuffer::append(QByteArrayView bytes)
{
    if (m_isDropping) {
        const qsizetype end = bytes.indexOf('\n');
        m_isDropping = end < 0;
        bytes = m_isDropping ? QByteArrayView() : bytes.sliced(end + 1);
    }
    m_bytes.remove(0, std::exchange(m_start, 0));
    m_bytes.append(bytes);
}

std::optional<QByteArray> LineBuffer::takeLine()
{
    if (const qsizetype end = m_bytes.indexOf('\n', m_start + m_searched); end >= 0) {
        m_searched = 0;
        const qsizetype start = std::exchange(m_start, end + 1);
        return m_bytes.sliced(start, end - start);
    }
    m_searched = m_bytes.size() - m_start;
    if (m_searched <= m_longest)
        return std::nullopt;
    m_isDropping = true;
    return takeRest();
}

QByteArray LineBuffer::takeRest()
{
    m_searched = 0;
    return std::exchange(m_bytes, {}).sliced(std::exchange(m_start, 0));
}

} // namespace tf
