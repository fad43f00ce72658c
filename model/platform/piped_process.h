#pragma once

#include "model/base/expected.h"

#include <QStringList>

#include <chrono>
#include <memory>
#include <optional>

namespace tf {

/// A running program, and pipes to it that never block. Nothing that it starts outlives it.
/// The pipes are its own, since QProcess reads all that comes and then waits past any deadline.
class PipedProcess
{
public:
    enum class Stream { Output, Errors };

    PipedProcess();
    ~PipedProcess();
    Q_DISABLE_COPY_MOVE(PipedProcess)

    /// An empty folder is the current one.
    Status start(const QStringList &words, const QString &folder);
    /// Says how many of the bytes have gone. The next call must begin with the rest.
    qsizetype write(QByteArrayView bytes);
    void closeInput();
    /// Waits no longer than this for something to read, or for room to write if that is wanted.
    void wait(std::chrono::milliseconds patience, bool wantsToWrite);
    /// What has come, up to about a pipeful. It lasts until the next call.
    QByteArrayView read(Stream stream);

    bool hasEnded();
    /// Of one that has ended; nothing if it crashed.
    std::optional<int> exitCode() const;
    /// How much of what was written one that has ended left unread.
    qint64 unreadInput() const;

private:
    static constexpr int pipeful = 1 << 16;
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tf
