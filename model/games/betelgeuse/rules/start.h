#pragma once

#include "model/base/expected.h"
#include "model/games/betelgeuse/rules/state.h"

#include <QJsonObject>

namespace tf::betelgeuse {

/// A game that looks like the view, which may leave out whatever only records the past.
Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Dice dice);

/// The spectator's view, with every seat's sightings.
QJsonObject encodeWholeView(const State &state);

} // namespace tf::betelgeuse
