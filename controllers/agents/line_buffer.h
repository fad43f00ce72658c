#pragma once

#include <QByteArray>

#include <optional>

namespace tf {

/// Cuts a stream of bytes into lines, in bounded memory however long they are.
class LineBuffer
{
public:
    static constexpr qsizetype longestLine = 1 << 20;

    void append(QByteArrayView bytes);
    /// Without its line break. One that passes `longestLine` comes at once, and its rest is
    /// dropped.
    std::optional<QByteArray> takeLine();
    /// What has come of a line that is not finished.
    QByteArray takeRest();

private:
    QByteArray m_bytes;
    qsizetype m_start = 0; ///< Of what is yet to be taken.
    bool m_isDropping = false;
};

} // namespace tf
