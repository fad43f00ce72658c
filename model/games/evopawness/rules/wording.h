#pragma once

#include "model/games/evopawness/rules/event.h"

#include <QString>

// The game's things and events in the player's language.

namespace tf::evopawness {

QString sideName(int seat);
/// In lower case, for use inside a sentence.
QString kindName(Kind kind);
QString bonusName(Bonus bonus);
QString figuresText(Figures figures);
/// What a collected rune gave, such as "+2 ATK".
QString gainText(const Event &collected);
/// How a living piece's figures changed, such as "+2 HP, +1 ATK".
QString changeText(const Event &event);
/// A sentence for the history, or nothing for an event that needs none.
QString eventText(const Event &event);

} // namespace tf::evopawness
