#pragma once

#include "model/match/match.h"

namespace tf {

/// The protocol's "position", with the view of the given seat or else of the seat to move.
QJsonObject positionJson(const Match &match, std::optional<int> seat = {});
/// The same with the "seat" that it is for, as no seat is to move.
QJsonObject finishedPositionJson(const Match &match, int seat);
/// The same for a frame, whose actions are listed only if its viewer may act.
QJsonObject positionJson(const PublicSetup &setup, const Frame &frame);

} // namespace tf
