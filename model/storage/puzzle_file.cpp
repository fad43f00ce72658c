#include "model/storage/puzzle_file.h"

#include "model/base/json.h"
#include "model/storage/files.h"

namespace tf {

namespace {

Puzzle readPuzzle(const Game &game, JsonFields &fields)
{
    // A rule that came after the puzzle has its default.
    return {.id = fields.text("id"),
            .game = &game,
            .rules = game.schema.defaults().with(fields.object("rules")),
            .start = fields.object("start"),
            .goal = fields.text("goal"),
            .in = fields.number("in", 1, 1000),
            .solution = QVariant(fields.array("solution").toVariantList()).toStringList(),
            .rating = fields.number("rating", 0, 4000),
            .idea = fields.text("idea"),
            .seed = fields.seed("seed", 0),
            .rival = fields.parsed("rival", parseLevel),
            .nodes = fields.number("nodes", 1, std::numeric_limits<int>::max())};
}

} // namespace

QByteArray encodePuzzle(const Puzzle &puzzle)
{
    return jsonText(QJsonObject{{"id", puzzle.id},
                                {"game", puzzle.game->id},
                                {"rules", puzzle.rules.toJson()},
                                {"start", puzzle.start},
                                {"goal", puzzle.goal},
                                {"in", puzzle.in},
                                {"solution", QJsonArray::fromStringList(puzzle.solution)},
                                {"rating", puzzle.rating},
                                {"idea", puzzle.idea},
                                {"seed", QString::number(puzzle.seed)},
                                {"rival", levelId(puzzle.rival)},
                                {"nodes", puzzle.nodes}});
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

} // namespace tf
