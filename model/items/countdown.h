#pragma once

#include "model/items/row_model.h"

namespace tf {

/// Something that will happen in a known number of turns.
struct Countdown
{
    QString title;
    int turnsLeft = 0;
    int period = 1; ///< What turnsLeft counts down from.

    QString wording; ///< In place of "in 3 turns".

    QString remaining() const;
    QString text() const { return title + u' ' + remaining(); }
    bool operator==(const Countdown &) const = default;
};

using CountdownModel = RowModel<Countdown>;

} // namespace tf
