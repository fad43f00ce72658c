#pragma once

#include "model/base/json.h"
#include "model/games/battleship/rules/action.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

// Views and events as the JSON of docs/protocol.md, and back.

QJsonObject encodeView(const View &view);
QJsonObject encodeEvent(const Event &event);

View decodeView(JsonFields &fields, const Rules &rules);
Event decodeEvent(JsonFields &fields, const Rules &rules);

} // namespace tf::battleship
