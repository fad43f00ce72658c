#pragma once

#include "views/editor/editor_ui.h"

namespace tf::evopawness {

EditorUi createEditor(const Catalog &catalog);

} // namespace tf::evopawness
