#pragma once

#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QListWidget>

namespace tf::test {

/// Opens the choices of a game's card, picks a row of one list, and closes them again. The list is
/// named as "preset.battleship", "level.battleship" or "side.battleship".
inline void chooseOnCard(WindowDriver &ui, const QString &list, const QString &text)
{
    ui.click(ui.find<QWidget>("choices." + list.section(u'.', 1)));
    QWidget *chooser = ui.find<QWidget>("popover");
    QVERIFY(chooser);
    if (ui.find<QComboBox>(list))
        ui.choose(list, text);
    else
        QVERIFY(ui.selectRow(list, text));
    QTest::keyClick(chooser, Qt::Key_Escape);
    QVERIFY(!ui.find<QWidget>("popover"));
    ui.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
}

} // namespace tf::test
