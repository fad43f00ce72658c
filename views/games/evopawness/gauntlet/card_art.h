#pragma once

#include "views/games/evopawness/gauntlet/card_row.h"

// How each kind of the Gauntlet's rows is drawn in a CardRow.

namespace tf::evopawness {

struct Board;

void paintStop(QPainter &painter, const CardRow::Card &card);
void paintStartingArmy(QPainter &painter, const CardRow::Card &card);
void paintPair(QPainter &painter, const CardRow::Card &card);
void paintTroop(QPainter &painter, const CardRow::Card &card);
/// A battle's first position, as Black sees it, in a square area.
void paintFormation(QPainter &painter, const Board &board, const QRectF &area);

} // namespace tf::evopawness
