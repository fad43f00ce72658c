#include "app/cli/commands.h"
#include "model/base/json.h"
#include "model/base/text.h"
#include "model/games/catalog.h"
#include "model/storage/preset_store.h"

namespace tf {
namespace {

void printGames()
{
    for (const Game &game : builtInGames().games)
        print(game.id.leftJustified(12) + game.tagline);
}

void printOption(const Option &option, const QList<Preset> &presets)
{
    QStringList values;
    for (const Preset &preset : presets)
        values << preset.id + u' ' + jsonText(preset.rules.value(option.key));
    print("  " + option.key.leftJustified(16) + option.range() + " (" + values.join(", ") + u')');
    print(QString(18, u' ') + option.help);
}

void printCharacters(const Cast &cast)
{
    print(u'\n' + Tr::tr("Levels, with their ratings"));
    for (const Level level : allLevels) {
        const Character &character = cast.at(level);
        print("  " + levelId(level).leftJustified(10)
              + QString::number(character.rating).rightJustified(4) + "  "
              + (character.name + u' ').leftJustified(14) + character.style);
    }
}

void printRules(const Game &game)
{
    print(game.title + ": " + game.tagline);
    print(u'\n' + Tr::tr("Presets (the first is the default)"));
    for (const Preset &preset : game.schema.presets)
        print("  " + preset.id.leftJustified(16) + preset.help);
    for (const QString &name : PresetStore(game).names())
        print("  " + (name + u' ').leftJustified(16) + Tr::tr("One that you saved."));
    printCharacters(game.cast);
    for (const OptionGroup &group : game.schema.groups) {
        print(u'\n' + group.title);
        for (const Option &option : group.options)
            printOption(option, game.schema.presets);
    }
}

ExitCode runRules(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().isEmpty()) {
        printGames();
        return Success;
    }
    const auto game = builtInGames().find(parser.positionalArguments().first());
    if (!game)
        return report(game.error(), BadUsage);
    printRules(**game);
    return Success;
}

} // namespace

Command rulesCommand()
{
    return {.name = "rules",
            .synopsis = "[GAME]",
            .summary = Tr::tr("Lists the games, or one game's presets, levels and options."),
            .mostWords = 1,
            .run = runRules};
}

} // namespace tf
