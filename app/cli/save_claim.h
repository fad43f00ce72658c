#pragma once

#include "model/core/expected.h"

#include <QLockFile>

#include <memory>

namespace tf {

/// A start for the names of a match's games that no earlier match has used in a folder. While the
/// claim lasts, no other match can take it.
struct SaveClaim
{
    QString prefix;
    std::shared_ptr<QLockFile> lock;

    /// Creates the folder if need be.
    static Expected<SaveClaim> in(const QString &folder);
};

} // namespace tf
