#include "views/games/battleship/editor.h"

#include "controllers/input/battleship/sea_editor.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::battleship {

EditorUi createEditor(const Catalog &catalog)
{
    const auto iconOf = [](int tool) {
        if (tool == SeaEditor::eraser)
            return themedIcon("erase");
        return paintedIcon([tool](QPainter &painter, const QRectF &area) {
            painter.fillRect(area, theme().deeps);
            paintShotMark(painter, Answer(tool), area);
        });
    };
    return {std::make_unique<SeaEditor>(catalog), iconOf};
}

} // namespace tf::battleship
