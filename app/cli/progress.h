#pragma once

namespace tf {

/// Draws a bar on standard error, if that is a terminal.
void showProgress(int done, int total);
void endProgress();

} // namespace tf
