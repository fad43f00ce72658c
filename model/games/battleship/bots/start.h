#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"
#include "model/base/spelling.h"
#include "model/games/battleship/rules/state.h"
#include "model/games/battleship/rules/view.h"

#include <QJsonObject>

namespace tf::battleship {

KeyLayout viewKeys();

/// A game that looks like the view, with a fleet drawn for each sea whose ships it does not show.
Expected<State> readStart(const QJsonObject &view, std::optional<int> toMove, const Rules &rules,
                          Random random);

/// The view alone, for an editor, which takes marks that no fleet explains.
Expected<View> readDraft(const QJsonObject &view, std::optional<int> toMove, const Rules &rules);

/// The turn that the second seat's shots lead to, as near as they tell.
int turnAfter(const QList<Shot> &shots, const Rules &rules);

} // namespace tf::battleship
