#pragma once

#include "views/editor/editor_ui.h"

namespace tf::battleship {

EditorUi createEditor(const Catalog &catalog);

} // namespace tf::battleship
