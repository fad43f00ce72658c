#pragma once

#include <QByteArray>

#include <optional>

namespace tf {

/// Cuts a stream of bytes into lines, in bounded memory however long they are.
class LineBuffer
{
public:
    static constexpr qsizetype longestLine = 1 << 20;

    explicit LineBuffer(qsizetype longest = longestLine) : m_longest(longest) {}

    void append(QByteArrayView bytes);
    /// Without its line break. One that passes the longest comes at once, and its rest is
    /// dropped.
    std::optional<QByteArray> takeLine();
    /// What has come of a line that is not finished.
    QByteArray takeRest();

private:
    qsizetype m_longest;
    QByteArray m_bytes;
    qsizetype m_searched = 0; ///< So many of those yet to be taken hold no line break.
    qsizetype m_start = 0;    ///< Of what is yet to be taken.
    bool m_isDropping = false;
};

} // namespace tf
