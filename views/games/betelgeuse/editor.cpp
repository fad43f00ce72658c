#include "views/games/betelgeuse/editor.h"

#include "views/games/betelgeuse/editor_map.h"
#include "views/games/betelgeuse/mission_goal_form.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/art.h"

#include <QPainter>

namespace tf::betelgeuse {

EditorUi createEditor(const Catalog &catalog)
{
    auto editor = std::make_unique<MapEditor>(catalog);
    const auto iconOf = [&editor = *editor](int tool) {
        if (tool < MapEditor::NeutralStar)
            return themedIcon(std::array{"select", "erase", "ruler"}.at(tool));
        const int seat = tool - MapEditor::NeutralStar - 1;
        return paintedIcon([&](QPainter &painter, const QRectF &area) {
            painter.fillRect(area, theme().night);
            paintStar(
                painter, area.center(), area.width() / 3,
                {seat == neutral ? std::nullopt : std::optional(editor.frame().seats[seat].color)});
        });
    };
    auto *map = new EditorMap(*editor);
    return {std::move(editor), iconOf, map, createGoalForm};
}

} // namespace tf::betelgeuse
