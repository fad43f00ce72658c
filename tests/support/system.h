#pragma once

#include <QFile>
#include <QLockFile>
#include <QTest>

#include <algorithm>

#ifndef Q_OS_WIN
#include <csignal>
#include <sys/resource.h>
#endif

// What the tests must know of the system that they run on.

#ifdef Q_OS_WIN
/// Skips a test that needs what Windows lacks.
#define NEEDS_UNIX(what) QSKIP("Windows has no " what ".")
// In Wine's words.
#define NO_SUCH_FILE "File not found"
#define NO_SUCH_FOLDER "Path not found"
/// As much like markup as a file's name can be.
#define AWKWARD_NAME "&lt;a&b"
#define KEY_CODE_OFFSET 0
#else
#define NEEDS_UNIX(what) static_assert(true)
#define NO_SUCH_FILE "No such file or directory"
#define NO_SUCH_FOLDER NO_SUCH_FILE
#define AWKWARD_NAME "<b>a&b"
#define KEY_CODE_OFFSET 8
#endif

namespace tf::test {

/// Whether only its owner may use it. Windows has no modes, and leaves that to the user's folder.
inline bool isPrivate(const QString &path)
{
#ifdef Q_OS_WIN
    return QFile::exists(path);
#else
    constexpr auto others = QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup
                            | QFile::ReadOther | QFile::WriteOther | QFile::ExeOther;
    return QFile::exists(path) && !QFile::permissions(path).testAnyFlags(others);
#endif
}

/// Whether the program that took the lock has ended. Its file is then removed.
inline bool isAbandoned(QLockFile &lock)
{
    return lock.removeStaleLockFile() || !QFile::exists(lock.fileName());
}

inline constexpr quint64 noFileSizeLimit = ~quint64{};

/// Writes then fail part of the way, as they do on a full disk. Not on Windows.
inline void limitFileSize([[maybe_unused]] quint64 bytes)
{
#ifndef Q_OS_WIN
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min<rlim_t>(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

} // namespace tf::test
