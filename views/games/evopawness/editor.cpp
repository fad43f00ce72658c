#include "views/games/evopawness/editor.h"

#include "controllers/input/evopawness/board_editor.h"
#include "model/base/overloaded.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"

namespace tf::evopawness {

EditorUi createEditor(const Catalog &catalog)
{
    auto editor = std::make_unique<BoardEditor>(catalog);
    const auto iconOf = [&editor = *editor](int tool) {
        const Overloaded draw{
            [](BoardEditor::Hand hand) {
                return themedIcon(hand == BoardEditor::Hand::Move ? "select" : "erase");
            },
            [&](const Piece &piece) {
                return paintedIcon([&](QPainter &painter, const QRectF &area) {
                    paintPortrait(painter, {piece, editor.frame().seats[piece.seat].color}, area);
                });
            },
            [](Bonus bonus) {
                return paintedIcon([bonus](QPainter &painter, const QRectF &area) {
                    paintRune(painter, bonus, squareAround(area.center(), 0.8 * area.width()));
                });
            }};
        return std::visit(draw, editor.implements().at(tool));
    };
    return {std::move(editor), iconOf};
}

} // namespace tf::evopawness
