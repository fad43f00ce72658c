#pragma once

#include <QString>

// What goes to standard error while work is under way. Any thread may call these.

namespace tf {

/// Draws a bar on standard error, if that is a terminal.
void showProgress(int done, int total);
/// Prints a whole line, above the bar if there is one.
void printAboveProgress(const QString &line);
void endProgress();

} // namespace tf
