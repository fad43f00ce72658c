#pragma once

#include "controllers/agents/outside_bot.h"

#include <memory>

namespace tf {

/// How one player's program is started, and where it waits between games if it has asked to.
/// It belongs to one thread, as a process does.
struct ProgramSlot
{
    OutsideBot::Surroundings surroundings;
    std::unique_ptr<OutsideBot> waiting;
};

} // namespace tf
