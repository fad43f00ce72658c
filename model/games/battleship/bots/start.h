#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/games/battleship/rules/state.h"

#include <QJsonObject>

namespace tf::battleship {

/// A game that looks like the view, with a fleet drawn for each sea whose ships it does not show.
Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Random random);

/// The turn that the second seat's shots lead to, as near as they tell.
int turnAfter(const QList<Shot> &shots, const Rules &rules);

} // namespace tf::battleship
