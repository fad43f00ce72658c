#include "controllers/agents/child_process.h"

namespace tf {

void ChildProcess::send(const QByteArray &bytes)
{
    constexpr qsizetype longestBacklog = 1 << 20;
    if (m_unsent.size() < longestBacklog)
        m_unsent += bytes;
    writeUnsent();
}

void ChildProcess::closeInput()
{
    m_unsent.clear();
    m_process.closeInput();
}

void ChildProcess::exchange(std::chrono::milliseconds patience)
{
    m_process.wait(patience, !m_unsent.isEmpty());
    writeUnsent();
    m_outputLines.append(m_process.read(PipedProcess::Stream::Output));
    m_errorLines.append(m_process.read(PipedProcess::Stream::Errors));
}

void ChildProcess::writeUnsent()
{
    if (m_unsent.isEmpty())
        return;
    const qsizetype count = m_process.write(m_unsent);
    m_unsent.remove(0, count);
    m_bytesSent += count;
}

} // namespace tf
