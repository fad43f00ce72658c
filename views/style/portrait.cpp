#include "views/style/portrait.h"

#include "views/style/art.h"

#include <QPainter>

namespace tf {

void paintPortrait(QPainter &painter, const Character &character, const QRectF &area)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The outline of the shoulders runs over the edge.
    painter.setClipRect(area, Qt::IntersectClip);
    paintArt(painter, "art/characters/" + character.id, area);
    painter.restore();
}

QIcon portraitIcon(const Cast &cast, const Player &player)
{
    const Character *character = cast.find(player);
    if (!character)
        return {};
    return scalableIcon([shown = *character](QPainter &painter, const QRectF &area) {
        paintPortrait(painter, shown, area);
    });
}

} // namespace tf
