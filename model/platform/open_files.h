#pragma once

namespace tf {

/// Lets the program hold as many files and connections as the system will give it. Linux starts
/// each program with room for about a thousand.
void raiseOpenFileLimit();

} // namespace tf
