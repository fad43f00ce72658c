// The fuzz target for saves, positions, typed actions, the protocol, views with their events, and
// both directions of the wire. The first byte chooses which.

#include "tests/fuzz/parsers.h"

#include "controllers/protocol/environment.h"
#include "model/base/json.h"
#include "model/core/coach.h"
#include "model/games/catalog.h"
#include "model/storage/position_file.h"
#include "model/storage/save_file.h"
#include "tests/fuzz/profile.h"
#include "tests/fuzz/wire.h"

#include <QCoreApplication>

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
    if (input.front() == 's')
        return fuzzPosition(rest);
    if (input.front() == 'p')
        return fuzzProtocol(rest);
    if (input.front() == 'e')
        return fuzzProfile(rest);
    if (input.front() == 'v')
        return fuzzCodecs(rest);
    if (input.front() == 'h')
        return fuzzHost(rest);
    if (input.front() == 'g')
        return fuzzGuest(rest);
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
