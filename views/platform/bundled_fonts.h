#pragma once

namespace tf {

/// Loads the typeface that a download carries beside the program, since the system may lack it.
void loadBundledFonts();

} // namespace tf
