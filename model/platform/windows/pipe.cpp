#include "model/platform/windows/pipe.h"

#include <QUuid>

namespace tf {

bool Pipe::open(bool isOursToWrite)
{
    const QString name = R"(\\.\pipe\threefronts-)" + QUuid::createUuid().toString(QUuid::Id128);
    const DWORD direction = isOursToWrite ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    m_ours = ownHandle(CreateNamedPipeW(
        wide(name), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, m_capacity, m_capacity, 0, nullptr));
    if (!m_ours)
        return false;
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access =
        isOursToWrite ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    theirs = ownHandle(CreateFileW(wide(name), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    if (!theirs)
        return false;
    m_event = ownHandle(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    m_transfer.hEvent = m_event.get();
    return bool(m_event);
}

void Pipe::closeOurs()
{
    if (m_isBusy) {
        // Until it is over, the system may still use the buffer.
        DWORD count = 0;
        CancelIoEx(m_ours.get(), &m_transfer);
        GetOverlappedResult(m_ours.get(), &m_transfer, &count, TRUE);
    }
    m_isBusy = false;
    m_ours.reset();
}

void Pipe::beginReading()
{
    if (!m_ours || m_isBusy)
        return;
    m_bytes.resize(m_capacity);
    noteBegun(ReadFile(m_ours.get(), m_bytes.data(), m_capacity, nullptr, &m_transfer));
}

void Pipe::beginWriting(QByteArrayView bytes)
{
    if (!m_ours || m_isBusy)
        return;
    m_bytes = bytes.first(qMin<qsizetype>(bytes.size(), m_capacity)).toByteArray();
    noteBegun(
        WriteFile(m_ours.get(), m_bytes.constData(), DWORD(m_bytes.size()), nullptr, &m_transfer));
}

QByteArrayView Pipe::finish()
{
    if (!m_isBusy)
        return {};
    DWORD count = 0;
    const bool hasSucceeded = GetOverlappedResult(m_ours.get(), &m_transfer, &count, FALSE);
    if (!hasSucceeded && GetLastError() == ERROR_IO_INCOMPLETE)
        return {};
    m_isBusy = false;
    if (!hasSucceeded)
        closeOurs();
    return {m_bytes.constData(), qsizetype(count)};
}

void Pipe::noteBegun(BOOL isDone)
{
    m_isBusy = isDone || GetLastError() == ERROR_IO_PENDING;
    if (!m_isBusy)
        closeOurs();
}

} // namespace tf
