#pragma once

#include "controllers/editor/editor.h"

#include <QIcon>

namespace tf {

class BoardView;
class GoalForm;

/// What one game puts in the editor's window.
struct EditorUi
{
    std::unique_ptr<Editor> editor;
    std::function<QIcon(int tool)> iconOf;
    BoardView *board =
        nullptr; ///< It follows the editor. With none, the game's own page shows the draft.
    GoalForm *(*createGoalForm)() = nullptr; ///< If set, a mission can be made of the position.
};

} // namespace tf
