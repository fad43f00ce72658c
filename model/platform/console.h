#pragma once

namespace tf {

/// Makes the standard streams carry UTF-8 and bare line feeds, and a closed pipe an error like any
/// other. Call it before anything is printed.
void prepareConsole();
/// The same for a program with a window, which on Windows has no streams unless it asks for them.
void borrowConsole();
/// Lets that go again, so that the window does not end when the terminal is closed.
void returnConsole();
bool isStandardErrorATerminal();

} // namespace tf
