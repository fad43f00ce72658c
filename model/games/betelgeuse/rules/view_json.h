#pragma once

#include "model/games/betelgeuse/rules/table.h"

#include <QJsonObject>

namespace tf::betelgeuse {

QJsonObject viewToJson(const View &view);

} // namespace tf::betelgeuse
