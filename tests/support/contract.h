#pragma once

#include "model/core/game.h"

#include <functional>

namespace tf::test {

/// Adds a "setup" row for each preset of each game, and for 25 random rule sets.
void addSetupsOf(const Catalog &games);

/// A copy in which one value, at any depth, has been given to `damage`. Undefined removes it.
QJsonValue damaged(const QJsonValue &json, Random &random,
                   const std::function<QJsonValue(const QJsonValue &)> &damage);

/// What no field of any game may hold.
QJsonValue nonsense(Random &random);

/// Something that a field like this one might well hold, or nothing.
QJsonValue nearMiss(const QJsonValue &value, Random &random);

} // namespace tf::test
