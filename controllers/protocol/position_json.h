#pragma once

#include "model/match/match.h"

namespace tf {

/// The protocol's "position", with the view of the given seat or else of the seat to move.
QJsonObject positionJson(const Match &match, std::optional<int> seat = {});

} // namespace tf
