// The fuzz target for saves, positions, what an editor pastes, puzzles, weights, resumed runs,
// rosters, typed actions, the protocol, views with their events, and both directions of both wires.
// The first byte chooses which.

#include "tests/fuzz/parsers.h"

#include "controllers/input/battleship/sea_editor.h"
#include "controllers/input/betelgeuse/map_editor.h"
#include "controllers/input/evopawness/board_editor.h"
#include "controllers/protocol/environment.h"
#include "model/base/json.h"
#include "model/core/coach.h"
#include "model/core/objective.h"
#include "model/games/catalog.h"
#include "model/match/attempt.h"
#include "model/storage/journal_file.h"
#include "model/storage/mission_file.h"
#include "model/storage/position_file.h"
#include "model/storage/puzzle_file.h"
#include "model/storage/save_file.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/nearby.h"
#include "tests/fuzz/profile.h"
#include "tests/fuzz/stored.h"
#include "tests/fuzz/wire.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <map>

using namespace tf;

namespace {

void checkRoundTrip(const Match &match)
{
    const QByteArray saved = encodeMatch(match);
    const auto loaded = decodeMatch(saved, builtInGames());
    if (!loaded || encodeMatch(*loaded) != saved)
        qFatal("a game did not survive being saved:\n%s", saved.constData());
}

bool fuzzSave(const QByteArray &bytes)
{
    const auto match = decodeMatch(bytes, builtInGames());
    if (match)
        checkRoundTrip(*match);
    return bool(match);
}

bool fuzzPosition(const QByteArray &bytes)
{
    const auto file = PositionFile::decode(bytes, builtInGames(), nullptr);
    if (!file)
        return false;
    Setup setup = Setup::withDefaultSeats(*file->game,
                                          file->rules.value_or(file->game->schema.defaults()), 1);
    const auto start = Start::read(*setup.game, setup.rules, file->start);
    if (!start)
        return false;
    setup.start = *start;
    Match match(setup);
    Random random(1);
    for (int played = 0; played < 8 && match.toMove(); ++played) {
        const auto view = match.view(Viewer::atSeat(*match.toMove()));
        if (!setup.game->viewFromJson(setup.rules, view->toJson()))
            qFatal("a start led to a view that cannot be sent");
        if (!match.play(view->think({.level = random.pick(allLevels), .nodes = 200}).action))
            qFatal("a start led a bot to an illegal action");
    }
    checkRoundTrip(match);
    return true;
}

/// An editor takes positions with faults too, and must take back whatever it then copies.
bool fuzzEditor(Editor &&editor, const QString &gameId, const QByteArray &bytes)
{
    const Match opening(Setup::againstCasual(**builtInGames().find(gameId), 1));
    editor.open(opening.setup(), opening.view(Viewer::spectator()));
    if (!editor.read(bytes))
        return false;
    if (const QByteArray copied = editor.text(); !editor.read(copied))
        qFatal("an editor cannot paste what it copied:\n%s", copied.constData());
    return true;
}

bool fuzzEditors(const QByteArray &bytes)
{
    return fuzzEditor(evopawness::BoardEditor(builtInGames()), "evopawness", bytes)
           || fuzzEditor(battleship::SeaEditor(builtInGames()), "battleship", bytes)
           || fuzzEditor(betelgeuse::MapEditor(builtInGames()), "betelgeuse", bytes);
}

/// A user may also give a puzzle's line as a start.
bool fuzzPuzzle(const QByteArray &line)
{
    const bool isPosition = fuzzPosition(line);
    const Game &game = builtInGames().games.first();
    const auto puzzle = decodePuzzle(line, game);
    if (!puzzle)
        return false;
    const auto again = decodePuzzle(encodePuzzle(*puzzle), game);
    if (!again || encodePuzzle(*again) != encodePuzzle(*puzzle))
        qFatal("a puzzle did not survive being encoded");
    return isPosition;
}

/// Whatever is accepted must be playable, and come back from its own file and from an autosave.
bool fuzzMission(const QByteArray &bytes)
{
    auto mission = decodeMission(bytes, builtInGames());
    if (!mission)
        return false;
    const auto again = decodeMission(encodeMission(*mission), builtInGames());
    if (!again || encodeMission(*again) != encodeMission(*mission))
        qFatal("a mission did not survive being encoded");
    mission->game->campaign->task(*mission);
    mission->game->campaign->medals(*mission);
    mission->nodes = 200;
    Match match(Setup::forObjective(Objective::ofMission(*mission)));
    if (!match.setup().programs().isEmpty())
        qFatal("a mission seated a program");
    for (int played = 0; played < 8 && match.toMove(); ++played) {
        if (!match.play(mission->reply(*match.view(Viewer::atSeat(*match.toMove())))))
            qFatal("a mission led a bot to an illegal action");
    }
    judgeAttempt(*mission, match);
    const auto kept = decodeJournal(
        encodeJournal(match, {.mission = std::make_shared<Mission>(*mission)}), builtInGames());
    if (!kept || !kept->origin.mission)
        qFatal("a mission did not survive being autosaved");
    return true;
}

bool fuzzActions(const Game &game, const QByteArray &lines)
{
    Match match(Setup::withDefaultSeats(game, game.schema.defaults(), 1));
    for (const QByteArray &line : lines.split('\n')) {
        const Revision before = match.revision();
        if (!match.replay(QString::fromUtf8(line)) && match.revision() != before)
            qFatal("a refused action changed the game");
    }
    checkRoundTrip(match);
    return match.length() > 0;
}

bool fuzzProtocol(const QByteArray &lines)
{
    Environment environment(builtInGames());
    bool wasUnderstood = false;
    for (QByteArray line : lines.split('\n')) {
        // A request must neither name a file nor think for long.
        if (auto request = parseJsonObject(line)) {
            request->remove("path");
            if (QFileInfo::exists(request->value("preset").toString()))
                request->remove("preset");
            request->insert("nodes", 200);
            line = jsonText(*request);
        }
        wasUnderstood |= environment.answer(line).value("ok").toBool();
    }
    return wasUnderstood;
}

bool fuzzView(const Game &game, const RuleSet &rules, const QJsonObject &json)
{
    const auto decoded = game.viewFromJson(rules, json);
    if (!decoded)
        return false;
    const SeatView &view = **decoded;
    const auto again = game.viewFromJson(rules, view.toJson());
    if (!again || **again != view)
        qFatal("a view did not survive being encoded");
    game.coach->gauges(view);
    game.coach->survey(view, {.nodes = 200});
    if (view.canAct()) {
        Random random(1);
        view.randomAction(random);
        for (const Level level : allLevels)
            game.coach->hint(view, {.level = level, .nodes = 200});
    }
    return true;
}

bool fuzzEvents(const Game &game, const RuleSet &rules, const QJsonArray &json)
{
    const auto decoded = game.eventsFromJson(rules, json);
    if (!decoded)
        return false;
    const Events &events = **decoded;
    const auto again = game.eventsFromJson(rules, events.toJson());
    if (!again || **again != events)
        qFatal("events did not survive being encoded");
    events.seenBy(Viewer::atSeat(0))->describe();
    return true;
}

/// Takes an object with a game, a preset, changes to its rules, a view and events.
bool fuzzCodecs(const QByteArray &bytes)
{
    const auto json = parseJsonObject(bytes);
    if (!json)
        return false;
    const auto game = builtInGames().find(json->value("game").toString());
    if (!game)
        return false;
    const auto rules =
        (*game)->schema.resolve(json->value("preset").toString(), json->value("rules").toObject());
    if (!rules)
        return false;
    const bool isView = fuzzView(**game, *rules, json->value("view").toObject());
    return fuzzEvents(**game, *rules, json->value("events").toArray()) && isView;
}

} // namespace

bool fuzzParsers(const QByteArray &input)
{
    if (input.isEmpty())
        return false;
    const QByteArray rest = input.sliced(1);
    if (input.front() == '{')
        return fuzzSave(input);
    static const std::map<char, bool (*)(const QByteArray &)> targets{
        {'s', fuzzPosition}, {'e', fuzzEditors},  {'z', fuzzPuzzle},  {'w', fuzzWeights},
        {'r', fuzzResume},   {'p', fuzzProtocol}, {'v', fuzzCodecs},  {'h', fuzzHost},
        {'g', fuzzGuest},    {'f', fuzzProfile},  {'c', fuzzClub},    {'m', fuzzMember},
        {'n', fuzzNearby},   {'o', fuzzRoster},   {'q', fuzzMission}, {'u', fuzzGauntlet}};
    if (const auto target = targets.find(input.front()); target != targets.end())
        return target->second(rest);
    const QList<Game> &games = builtInGames().games;
    return fuzzActions(games[uchar(input.front()) % games.size()], rest);
}

extern "C" int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    static const QCoreApplication application(*count, *arguments); // The wire needs an event loop.
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    fuzzParsers(QByteArray(data, qsizetype(size)));
    return 0;
}
