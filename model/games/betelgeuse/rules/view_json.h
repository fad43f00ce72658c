#pragma once

#include "model/games/betelgeuse/rules/view.h"

#include <QJsonObject>

namespace tf::betelgeuse {

QJsonObject viewToJson(const View &view);

} // namespace tf::betelgeuse
