#pragma once

#include "model/base/expected.h"

#include <QStringList>

namespace tf {

/// Confines a program with bubblewrap: it has no network, a cap on its memory, and of the disk
/// only the system's software and its own files, to read.
struct Sandbox
{
    int memoryMiB = 2048; ///< For each process, and as much again for temporary files.
    QStringList shared;   ///< What every program may read as well.

    /// That this machine can confine a program so.
    Status check() const;
    /// The words to put before a program's own. What is hidden stays out of sight even where it
    /// lies among the system's files or the shared ones, and so do Three Fronts' own programs.
    QStringList wrapper(const QString &workFolder, const QStringList &own,
                        const QStringList &hidden) const;
};

} // namespace tf
