#pragma once

#include "controllers/server/base/allowance.h"
#include "controllers/server/base/batch.h"
#include "controllers/server/base/limits.h"
#include "controllers/server/store/member_store.h"
#include "controllers/server/store/table_store.h"
#include "model/core/game.h"

#include <memory>
#include <unordered_map>

namespace tf::club {

/// What every part of a running club works with. The file is the truth: memory holds only the
/// connections, and the tables that someone is looking at.
struct Context
{
    const Catalog &catalog;
    const Limits limits;
    const std::unique_ptr<ClubFile> file;
    ClubTime time;

    MemberStore members{*file};
    TableStore tables{*file};
    std::unordered_map<Id, Allowance> allowances{}; ///< By member.
    Hall hall{};
    Batch batch{*file, hall, time};
};

} // namespace tf::club
