#include "model/platform/open_files.h"

namespace tf {

void raiseOpenFileLimit() {} // Windows allows millions from the start.

} // namespace tf
