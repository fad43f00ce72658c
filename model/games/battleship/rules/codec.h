#pragma once

#include "model/base/json.h"
#include "model/games/battleship/rules/action.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

// Views and events as the JSON of docs/reference/battleship.md, and back.

QJsonObject encodeView(const View &view);
QJsonObject encodeEvent(const Event &event);

/// An editor's draft may have too many hits for the fleet, or too few for its sinkings.
enum class HitCount { Checked, Any };

View decodeView(JsonFields &fields, const Rules &rules, HitCount hitCount = HitCount::Checked);
Event decodeEvent(JsonFields &fields, const Rules &rules);

} // namespace tf::battleship
