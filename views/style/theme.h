#pragma once

#include "model/core/seat.h"

#include <QColor>
#include <QFont>
#include <QMargins>

namespace tf {

/// The colours that replace the stand-ins in a piece of SVG art.
struct Inks
{
    QColor line;
    QColor body;
    QColor shade;
    QColor accent;
};

/// Every colour and shared size of the program.
struct Theme
{
    static constexpr int space = 8;
    static constexpr QMargins margins{2 * space, 2 * space, 2 * space, 2 * space};
    static constexpr int motionMs = 240;

    // The window.
    QColor window, panel, raised, border;
    QColor text, muted, faint;
    QColor accent, onAccent, checked, warning, danger;
    std::array<QColor, seatColorCount> seats;

    // Marks on any board, which keep their colours in both themes.
    QColor ink{0x141821}, paper{0xffffff};
    QColor move{0x0e8f79}, attack{0xe0323f}, lastAction{0xffd75e}, selection{0x3fd0b4};
    QColor advice{0xffe066}, heat{0xc93c12};

    // EvoPawness.
    QColor lightSquare, darkSquare, boardFrame, mana;
    QColor hp{0xcc2f45}, atk{0xffc247}, step{0xbfe9dc}, mystery{0xb48cff};
    std::array<Inks, 2> armies{{{0x0a0c12, 0x3d4458, 0x272c3b}, {0x2a2e3b, 0xfbf7ec, 0xd9d0bb}}};

    // Battleship.
    QColor shallows{0x2277ab}, deeps{0x124572};
    Inks steel{0x161c28, 0xdfe5ee, 0x8d99ad};
    Inks wreck{0x0e121a, 0x59616f, 0x3a414e};

    // Betelgeuse.
    QColor night{0x080b16}, neutralStar{0xb9c0cf}, giant{0xff6a3d}, alarm{0xff5566};
    std::array<QColor, 2> nebulas{0x33409a, 0x8a3468};

    bool animates = true;

    static Theme dark();
    static Theme light();

    QColor seat(SeatColor color) const { return seats.at(std::size_t(color)); }
};

const Theme &theme();
/// Gives new widgets the theme's font and colours, but not yet its style sheet. Under a style
/// sheet, a widget is restyled whenever an ancestor gets a parent, so a window is built faster
/// without.
void prepareTheme(const Theme &chosen);
/// Makes this the theme, and restyles every widget.
void applyTheme(const Theme &chosen);

QColor withAlpha(QColor color, qreal alpha);
/// The application's font, relatively larger or smaller.
QFont uiFont(qreal scale = 1, QFont::Weight weight = QFont::Normal);
/// The application's font at a size in scene units.
QFont sceneFont(int size, QFont::Weight weight = QFont::Bold);

} // namespace tf
