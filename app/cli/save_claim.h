#pragma once

#include "controllers/arena/plan.h"

#include <QLockFile>

#include <memory>

namespace tf {

/// A start for the names of a run's games in a folder. While the claim lasts, no other run can take
/// it, though other shards of the same run share it.
struct SaveClaim
{
    ArenaPlan plan; ///< With that prefix, and with what it takes from the run that it resumes.
    std::shared_ptr<QLockFile> lock;

    /// One that no earlier run has used or, to resume, that of the latest run with the plan's
    /// settings. Creates the plan's folder if need be.
    static Expected<SaveClaim> of(const ArenaPlan &plan);
};

} // namespace tf
