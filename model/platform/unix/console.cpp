#include "model/platform/console.h"

#include <csignal>
#include <unistd.h>

namespace tf {

void prepareConsole()
{
    std::signal(SIGPIPE, SIG_IGN);
}

void borrowConsole() {}

void returnConsole() {}

bool isStandardErrorATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace tf
