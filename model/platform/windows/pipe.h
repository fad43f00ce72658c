#pragma once

#include "model/platform/windows/handle.h"

#include <QByteArray>

namespace tf {

/// A pipe to or from another program, whose end here transfers in the background. Only a named pipe
/// can do that.
class Pipe
{
public:
    explicit Pipe(int capacity) : m_capacity(capacity) {}
    ~Pipe() { closeOurs(); }
    Q_DISABLE_COPY_MOVE(Pipe)

    bool open(bool isOursToWrite);
    void closeOurs();
    /// Each begins a transfer unless one is under way.
    void beginReading();
    void beginWriting(QByteArrayView bytes);
    /// What a transfer has moved, once it is over.
    QByteArrayView finish();
    /// What is signalled when the transfer under way is over, if there is one.
    HANDLE signal() const { return m_isBusy ? m_event.get() : nullptr; }

    Handle theirs;

private:
    void noteBegun(BOOL isDone);

    int m_capacity;
    Handle m_ours;
    Handle m_event;
    OVERLAPPED m_transfer{};
    QByteArray m_bytes;
    bool m_isBusy = false;
};

} // namespace tf
