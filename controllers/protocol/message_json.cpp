#include "controllers/protocol/message_json.h"

#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/base/text.h"
#include "model/storage/clock_json.h"

#include <QVariant>

#include <limits>

namespace tf {

namespace {

/// In the order of Frame::Cause.
constexpr std::array causeIds{"new", "action", "seek", "handOver"};
constexpr int highestCount = std::numeric_limits<int>::max();

QJsonObject partJson(const PublicSetup &setup)
{
    return setup.toJson();
}

QJsonObject partJson(const HistoryChange &change)
{
    QJsonArray added;
    for (const HistoryEntry &entry : change.added) {
        QJsonObject step{{"turn", entry.turn},
                         {"seat", entry.seat},
                         {"action", entry.action},
                         {"events", entry.events->toJson()},
                         {"resigns", entry.isResignation},
                         {"onTime", entry.isOnTime}};
        if (entry.isForfeit)
            step["forfeits"] = true;
        added << step;
    }
    return {{"kept", change.kept}, {"added", added}};
}

QJsonObject partJson(const Outcome &outcome)
{
    return {{"best", listJson(outcome.best, [](int seat) { return seat; })},
            {"reason", outcome.reason},
            {"ending", endingId(outcome.ending)}};
}

QJsonObject partJson(const Frame &frame)
{
    return {{"cause", causeIds.at(std::size_t(frame.cause))},
            {"seat", valueOrNull(frame.viewer.seat())},
            {"seesAll", frame.viewer.knowsEverything()},
            {"view", frame.view ? frame.view->toJson() : QJsonValue()},
            {"events", frame.lastEvents ? frame.lastEvents->toJson() : QJsonValue()},
            {"step", frame.step},
            {"turn", frame.turn},
            {"toMove", valueOrNull(frame.toMove)},
            {"lookingBack", frame.isLookingBack},
            {"yourTurn", frame.awaitsHuman},
            {"handOver", frame.awaitsHandOver},
            {"outcome", frame.outcome ? partJson(*frame.outcome) : QJsonValue()}};
}

QJsonObject partJson(const Progress &progress)
{
    return {{"step", progress.step},
            {"seed", progress.seed ? QString::number(*progress.seed) : QJsonValue()},
            {"tutorialStep", valueOrNull(progress.tutorialStep)},
            {"tutorial", progress.tutorial},
            {"shared", progress.isShared},
            {"awaitsPlayers", progress.awaitsPlayers},
            {"canResign", progress.canResign},
            {"canUndo", progress.canUndo},
            {"canRedo", progress.canRedo},
            {"undoNeedsConsent", progress.undoNeedsConsent},
            {"branchNeedsConsent", progress.branchNeedsConsent},
            {"rated", progress.isRated}};
}

QJsonObject partJson(const BlockedProgram &program)
{
    return {{"seat", program.seat}, {"command", program.command}, {"failure", program.failure}};
}

QJsonObject partJson(const BotStatus &bots)
{
    return {{"haveTurn", bots.haveTurn},
            {"thinking", bots.areThinking},
            {"paused", bots.arePaused},
            {"alone", bots.areAlone},
            {"canSkip", bots.canSkip},
            {"conceding", listJson(bots.conceding, [](int seat) { return seat; })},
            {"blocked", bots.blockedProgram ? partJson(*bots.blockedProgram) : QJsonValue()}};
}

QJsonObject updateJson(const message::Update &update)
{
    QJsonObject object{{"event", "update"}};
    const auto add = [&](const char *key, const auto &part) {
        if (part)
            object[key] = partJson(*part);
    };
    add("setup", update.setup);
    add("history", update.history);
    add("frame", update.frame);
    add("progress", update.progress);
    add("bots", update.bots);
    if (update.clocks) {
        object["clocks"] = clocksJson(update.clocks->timeLeft);
        object["running"] = listJson(update.clocks->running, std::identity());
    }
    return object;
}

/// The value, or else an empty one and a fault in the fields.
template <class T>
T orFail(JsonFields &fields, const Expected<T> &result)
{
    if (!result)
        fields.fail(result.error().message);
    return result ? *result : T();
}

/// A part of an update, if it is there and nothing before it was wrong.
template <class Part>
std::optional<Part> readPart(JsonFields &fields, const QString &key, const PublicSetup &setup,
                             Part (*read)(JsonFields &, const PublicSetup &))
{
    if (!fields.status() || !fields.has(key))
        return std::nullopt;
    return fields.nested(key, [&](JsonFields &part) { return read(part, setup); });
}

int lastSeatOf(const PublicSetup &setup)
{
    return int(setup.seats.size()) - 1;
}

std::shared_ptr<const Events> readEvents(JsonFields &fields, const PublicSetup &setup)
{
    return orFail(fields, setup.game->eventsFromJson(setup.rules, fields.array("events")));
}

HistoryChange readHistory(JsonFields &fields, const PublicSetup &setup)
{
    return {fields.number("kept", 0, highestCount), fields.list("added", [&](JsonFields &entry) {
                return HistoryEntry{entry.number("turn", 0, highestCount),
                                    entry.number("seat", 0, lastSeatOf(setup)),
                                    entry.text("action"),
                                    readEvents(entry, setup),
                                    entry.flag("resigns"),
                                    entry.flag("onTime", false),
                                    entry.flag("forfeits", false)};
            })};
}

Outcome readOutcome(JsonFields &fields, const PublicSetup &setup)
{
    return {fields.numbers("best", 0, lastSeatOf(setup)), fields.text("reason"),
            fields.has("ending") ? Ending(fields.choice("ending", endingIds)) : Ending::Won};
}

Frame readFrame(JsonFields &fields, const PublicSetup &setup)
{
    const auto seat = fields.numberOrNull("seat", 0, lastSeatOf(setup));
    const Viewer viewer = seat ? Viewer::atSeat(*seat) : Viewer::bystander();
    Frame frame{.cause = Frame::Cause(fields.choice("cause", causeIds)),
                .viewer = fields.flag("seesAll") ? viewer.enlightened() : viewer,
                .view =
                    orFail(fields, setup.game->viewFromJson(setup.rules, fields.object("view"))),
                .lastEvents = fields.has("events") ? readEvents(fields, setup) : nullptr,
                .seats = setup.seats,
                .step = fields.number("step", 0, highestCount),
                .turn = fields.number("turn", 0, highestCount),
                .toMove = fields.numberOrNull("toMove", 0, lastSeatOf(setup)),
                .isLookingBack = fields.flag("lookingBack"),
                .awaitsHuman = fields.flag("yourTurn"),
                .awaitsHandOver = fields.flag("handOver"),
                .outcome = readPart(fields, "outcome", setup, readOutcome)};
    if (frame.toMove.has_value() == frame.outcome.has_value()
        || (frame.outcome && (frame.awaitsHuman || frame.awaitsHandOver)))
        fields.fail(Tr::tr("either a seat is to move or the game is over"));
    if (frame.cause == Frame::Cause::Action && !frame.lastEvents)
        fields.fail(Tr::tr("an action must come with its events"));
    if (fields.status() && frame.awaitsHuman && !frame.view->canAct())
        fields.fail(Tr::tr("the view leaves nothing to do"));
    return frame;
}

Progress readProgress(JsonFields &fields, const PublicSetup &)
{
    return {.step = fields.number("step", 0, highestCount),
            .seed = fields.has("seed") ? std::optional(fields.seed("seed", 0)) : std::nullopt,
            .tutorialStep = fields.numberOrNull("tutorialStep", 0, highestCount),
            .tutorial = int(fields.integer("tutorial", 0, highestCount, 0)),
            .isShared = fields.flag("shared"),
            .awaitsPlayers = fields.flag("awaitsPlayers"),
            .canResign = fields.flag("canResign"),
            .canUndo = fields.flag("canUndo"),
            .canRedo = fields.flag("canRedo"),
            .undoNeedsConsent = fields.flag("undoNeedsConsent"),
            .branchNeedsConsent = fields.flag("branchNeedsConsent"),
            .isRated = fields.flag("rated", false)};
}

BlockedProgram readBlockedProgram(JsonFields &fields, const PublicSetup &setup)
{
    return {fields.number("seat", 0, lastSeatOf(setup)), fields.text("command"),
            fields.text("failure")};
}

BotStatus readBots(JsonFields &fields, const PublicSetup &setup)
{
    return {fields.flag("haveTurn"),
            fields.flag("thinking"),
            fields.flag("paused"),
            fields.flag("alone"),
            readPart(fields, "blocked", setup, readBlockedProgram),
            fields.flag("canSkip"),
            fields.numbers("conceding", 0, lastSeatOf(setup))};
}

message::Update readUpdate(JsonFields &fields, const PublicSetup &inForce, const Catalog &catalog)
{
    message::Update update;
    if (fields.has("setup"))
        update.setup = orFail(fields, PublicSetup::fromJson(fields.object("setup"), catalog));
    const PublicSetup setup = update.setup.value_or(inForce);
    if (!setup.game)
        fields.fail(Tr::tr("no game is open"));
    update.history = readPart(fields, "history", setup, readHistory);
    update.frame = readPart(fields, "frame", setup, readFrame);
    update.progress = readPart(fields, "progress", setup, readProgress);
    update.bots = readPart(fields, "bots", setup, readBots);

    if (fields.status() && fields.has("clocks")) {
        update.clocks = {readClocks(fields, QList<std::chrono::milliseconds>(setup.seats.size())),
                         fields.numbers("running", 0, lastSeatOf(setup))};
    }
    const bool isNewGame = update.frame && update.frame->cause == Frame::Cause::NewMatch;
    if (isNewGame ? !update.setup : setup.game != inForce.game || setup.rules != inForce.rules)
        fields.fail(Tr::tr("new rules and a game's first frame must come together"));
    return update;
}

} // namespace

QJsonObject messageJson(const Message &message)
{
    using namespace message;
    return std::visit(
        Overloaded{[](const Update &update) { return updateJson(update); },
                   [](Closed) { return QJsonObject{{"event", "closed"}}; },
                   [](Accepted) { return QJsonObject{{"event", "accepted"}}; },
                   [](const Refused &refusal) {
                       return QJsonObject{{"event", "refused"}, {"error", refusal.reason}};
                   },
                   [](const Notice &notice) {
                       return QJsonObject{{"event", "notice"}, {"text", notice.text}};
                   },
                   [](const Log &log) {
                       return QJsonObject{{"event", "log"},
                                          {"lines", QJsonArray::fromStringList(log.lines)},
                                          {"sealed", log.isSealed}};
                   }},
        message);
}

Expected<Message> messageFromJson(const QJsonObject &object, const PublicSetup &inForce,
                                  const Catalog &catalog)
{
    JsonFields fields(object);
    const QString event = fields.text("event");
    std::optional<Message> known;
    if (event == "update")
        known = readUpdate(fields, inForce, catalog);
    else if (event == "closed")
        known = message::Closed{};
    else if (event == "accepted")
        known = message::Accepted{};
    else if (event == "refused")
        known = message::Refused{fields.text("error")};
    else if (event == "notice")
        known = message::Notice{fields.text("text")};
    else if (event == "log")
        known = message::Log{QVariant(fields.array("lines").toVariantList()).toStringList(),
                             fields.flag("sealed")};
    if (!fields.status())
        return fields.status().error();
    if (!known)
        return Error{Tr::tr("unknown event %1").arg(quoted(event))};
    return *known;
}

} // namespace tf
