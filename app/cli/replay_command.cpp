#include "app/cli/commands.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/storage/position_json.h"

namespace tf {

Command replayCommand()
{
    return {.name = "replay",
            .synopsis = "FILE",
            .summary = Tr::tr("Loads a saved game and prints its position as JSON."),
            .fewestWords = 1,
            .mostWords = 1,
            .run = [](const QCommandLineParser &parser) {
                const auto match = loadGame(parser.positionalArguments().first());
                if (!match)
                    return report(match.error(), Failure);
                print(jsonText(positionJson(*match)));
                return Success;
            }};
}

} // namespace tf
