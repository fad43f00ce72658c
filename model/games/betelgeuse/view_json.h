#pragma once

#include "model/games/betelgeuse/table.h"

#include <QJsonObject>

namespace tf::betelgeuse {

QJsonObject viewToJson(const View &view);

} // namespace tf::betelgeuse
