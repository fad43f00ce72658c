#include "app/cli/commands.h"
#include "controllers/protocol/environment.h"
#include "model/base/text.h"
#include "model/games/catalog.h"

#include <iostream>

namespace tf {

Command envCommand()
{
    return {.name = "env",
            .summary = Tr::tr("Plays games as asked in JSON lines on standard input."),
            .run = [](const QCommandLineParser &) {
                Environment(builtInGames()).serve(std::cin, std::cout);
                return checkedExit(Success);
            }};
}

} // namespace tf
