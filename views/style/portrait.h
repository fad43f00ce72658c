#pragma once

#include "model/core/character.h"

#include <QIcon>

namespace tf {

void paintPortrait(QPainter &painter, const Character &character, const QRectF &area);
/// Null for anyone who is not one of the characters.
QIcon portraitIcon(const Cast &cast, const Player &player);

} // namespace tf
