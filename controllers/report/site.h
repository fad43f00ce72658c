#pragma once

#include "controllers/arena/result.h"

namespace tf {

/// A run's results as static web pages, which need no server and no network.
struct Site
{
    QString folder;
    /// Without them, a forfeit's cause also leaves out whatever the program printed.
    bool hasLogs = false;

    /// That it would replace nothing but an earlier site, and publish none of the plan's saves.
    Status check(const ArenaPlan &plan) const;
    /// Reads these games from the plan's saves. No page of an earlier site is left.
    Status write(const ArenaPlan &plan, const ArenaResult &result,
                 const QList<Fixture> &fixtures) const;
};

} // namespace tf
