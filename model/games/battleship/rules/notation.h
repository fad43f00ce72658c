#pragma once

#include "model/base/expected.h"
#include "model/games/battleship/rules/action.h"
#include "model/games/battleship/rules/view.h"

namespace tf::battleship {

QString cellName(Cell cell);
/// Such as "3, 2, 1".
QString lengthsText(const QList<int> &lengths);
/// Such as "a1h".
QString shipText(const Ship &ship);
/// Such as "place a1h,c3v".
QString placingText(const Layout &layout);
QString actionText(const Action &action);

// These read lower-case text, and refuse what is not legal in an empty sea.
Expected<Cell> parseCell(const QString &text, const Rules &rules);
/// The text does not give its length.
Expected<Ship> parseShip(const QString &text, const Rules &rules);
Expected<Layout> parsePlacing(const QString &text, const Rules &rules);
/// It also refuses what the seat to move may not do now, by what both seats know.
Expected<Action> parseAction(const QString &text, const View &view);

Status checkLayout(const Layout &layout, const Rules &rules);
/// Why one ship of a layout may not lie where it does.
Status checkShip(const Layout &layout, std::size_t index, const Rules &rules);

} // namespace tf::battleship
