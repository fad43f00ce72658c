#pragma once

#include "model/base/json.h"
#include "model/games/betelgeuse/rules/event.h"
#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

// Views and events as the JSON of docs/reference/betelgeuse.md, and back.

QJsonObject encodeView(const View &view);
QJsonObject encodeEvent(const Event &event);

View decodeView(JsonFields &fields, const Rules &rules);
Event decodeEvent(JsonFields &fields, const Rules &rules);

} // namespace tf::betelgeuse
