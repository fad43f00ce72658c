#pragma once

#include "views/editor/editor_ui.h"

namespace tf::betelgeuse {

EditorUi createEditor(const Catalog &catalog);

} // namespace tf::betelgeuse
