#include "model/storage/puzzle_file.h"

#include "model/base/json.h"
#include "model/storage/files.h"

namespace tf {

namespace {

QStringList textsOf(const QJsonArray &array)
{
    return QVariant(array.toVariantList()).toStringList();
}

RuleSet readPuzzleRules(const RuleSchema &schema, JsonFields &fields)
{
    // A rule that came after the puzzle has its default.
    const RuleSet base =
        fields.has("preset")
            ? fields.parsed("preset", [&](const QString &id) { return schema.preset(id); })
            : schema.defaults();
    return base.with(fields.object("rules"));
}

Puzzle readPuzzle(const Game &game, JsonFields &fields)
{
    Puzzle puzzle{.id = fields.text("id"),
                  .game = &game,
                  .rules = readPuzzleRules(game.schema, fields),
                  .start = fields.object("start"),
                  .goal = fields.text("goal"),
                  .in = fields.number("in", 1, 1000),
                  .solution = textsOf(fields.array("solution")),
                  .rating = fields.number("rating", 0, 4000),
                  .idea = fields.text("idea"),
                  .themes = textsOf(fields.array("themes")),
                  .seed = fields.seed("seed", 0)};
    if (!fields.has("themes"))
        puzzle.themes = themesTaughtBy(game, puzzle.idea);
    if (fields.has("rival"))
        puzzle.rival = fields.parsed("rival", parseLevel);
    puzzle.nodes = fields.integer("nodes", 1, std::numeric_limits<int>::max(), puzzle.nodes);
    return puzzle;
}

QJsonObject puzzleJson(const Puzzle &puzzle)
{
    return {{"id", puzzle.id},
            {"start", puzzle.start},
            {"goal", puzzle.goal},
            {"in", puzzle.in},
            {"solution", QJsonArray::fromStringList(puzzle.solution)},
            {"rating", puzzle.rating},
            {"idea", puzzle.idea},
            {"themes", QJsonArray::fromStringList(puzzle.themes)},
            {"seed", QString::number(puzzle.seed)},
            {"rival", levelId(puzzle.rival)},
            {"nodes", puzzle.nodes}};
}

QJsonObject fieldsThatDiffer(QJsonObject object, const QJsonObject &usual)
{
    for (auto field = usual.begin(); field != usual.end(); ++field) {
        if (object.value(field.key()) == field.value())
            object.remove(field.key());
    }
    return object;
}

} // namespace

QByteArray encodePuzzle(const Puzzle &puzzle)
{
    QJsonObject json = puzzleJson(puzzle);
    json["game"] = puzzle.game->id;
    json["rules"] = puzzle.rules.toJson();
    json["start"] = puzzle.puzzler().wholeStart(puzzle);
    if (const QString variation = puzzle.puzzler().variation(puzzle); !variation.isEmpty())
        json["variation"] = variation;
    return jsonText(json);
}

QByteArray encodeCompactPuzzle(const Puzzle &puzzle)
{
    const RuleSchema &schema = puzzle.game->schema;
    const Preset *preset = schema.presetWith(puzzle.rules);
    QJsonObject json = fieldsThatDiffer(puzzleJson(puzzle), puzzleJson({}));
    if (!preset)
        json["rules"] = fieldsThatDiffer(puzzle.rules.toJson(), schema.defaults().toJson());
    else if (puzzle.rules != schema.defaults())
        json["preset"] = preset->id;
    return jsonText(json);
}

Expected<Puzzle> decodePuzzle(const QByteArray &line, const Game &game)
{
    const auto object = parseJsonObject(line);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    const Puzzle puzzle = readPuzzle(game, fields);
    return fields.status() ? Expected(puzzle) : fields.status().error();
}

QList<Puzzle> shippedPuzzles(const Game &game)
{
    QList<Puzzle> puzzles;
    const auto bytes = readFile(QString(":/puzzles/%1.jsonl").arg(game.id));
    for (const QByteArray &line : bytes ? bytes->split('\n') : QByteArrayList()) {
        if (!line.isEmpty())
            puzzles << *decodePuzzle(line, game);
    }
    return puzzles;
}

QList<Puzzle> shippedPuzzles(const Catalog &catalog)
{
    QList<Puzzle> puzzles;
    for (const Game &game : catalog.games)
        puzzles << shippedPuzzles(game);
    return puzzles;
}

} // namespace tf
