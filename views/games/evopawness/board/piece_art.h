#pragma once

#include "model/items/evopawness/rows.h"

#include <QRectF>

class QPainter;

// How pieces, their figures and runes are drawn, on the board and in the panels alike.

namespace tf::evopawness {

/// A piece on its seat's base, filling a square area.
void paintPiece(QPainter &painter, const PieceRow &row, const QRectF &area);
/// The same on a square of the board, where a dark piece would be lost on a dark panel.
void paintPortrait(QPainter &painter, const PieceRow &row, const QRectF &area);
void paintFigure(QPainter &painter, Bonus figure, int value, const QRectF &area);
void paintManaCost(QPainter &painter, int cost, const QRectF &area);
void paintRune(QPainter &painter, Bonus bonus, const QRectF &area);

int figureOf(const Piece &piece, Bonus figure);
QColor colorOf(Bonus bonus);

inline constexpr std::array allFigures{Bonus::Hp, Bonus::Atk, Bonus::Step};

} // namespace tf::evopawness
