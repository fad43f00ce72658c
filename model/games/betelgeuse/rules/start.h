#pragma once

#include "model/base/expected.h"
#include "model/base/spelling.h"
#include "model/games/betelgeuse/rules/state.h"
#include "model/games/betelgeuse/rules/view.h"

#include <QJsonObject>

namespace tf::betelgeuse {

KeyLayout viewKeys();

/// A game that looks like the view, which may leave out whatever only records the past.
Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Dice dice);

/// The view alone, for an editor, which takes one in which a seat has yet to be given a star.
Expected<View> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules);

/// The spectator's view, with every seat's sightings.
QJsonObject encodeWholeView(const State &state);

} // namespace tf::betelgeuse
