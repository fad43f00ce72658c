#include "views/games/betelgeuse/map_gestures.h"

#include "views/style/widgets.h"

#include <QKeyEvent>

namespace tf::betelgeuse {

bool addsToSelection(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

void clickOnMap(Input &input, const Chart &chart, QPoint pixel, Qt::KeyboardModifiers modifiers)
{
    const int star = chart.starAt(pixel);
    const auto fleet = chart.fleetAt(pixel);
    const bool isOnTheStarItself =
        star != noStar && QLineF(pixel, chart.centerOf(star)).length() <= chart.radiusOf(star);
    if (addsToSelection(modifiers))
        input.toggleSource(star);
    else if (fleet && !isOnTheStarItself)
        input.selectFleet(*fleet);
    else
        input.pickStar(star);
}

bool pressOnMap(Input &input, const QKeyEvent &key)
{
    if (const QPoint direction = directionOf(key.key()); !direction.isNull())
        input.step(direction);
    else if (key.key() == Qt::Key_Space && addsToSelection(key.modifiers()))
        input.toggleSource(input.shownCursor());
    else if (isConfirmKey(key.key()))
        input.confirm();
    else if (key.matches(QKeySequence::SelectAll))
        input.selectAllSources();
    else
        return false;
    return true;
}

} // namespace tf::betelgeuse
