#pragma once

#include "model/base/json.h"
#include "model/games/evopawness/rules/event.h"
#include "model/games/evopawness/rules/view.h"

namespace tf::evopawness {

// Views and events as the JSON of docs/reference/evopawness.md, and back.

QJsonObject encodeView(const View &view);
QJsonObject encodeEvent(const Event &event);

View decodeView(JsonFields &fields, const Rules &rules);
Event decodeEvent(JsonFields &fields, const Rules &rules);

QJsonObject encodePiece(const Piece &piece, std::optional<int> id = {});
Kind readKind(JsonFields &fields);

} // namespace tf::evopawness
