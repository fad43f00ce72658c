#include "controllers/protocol/update_json.h"

#include "model/base/json.h"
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
    QJsonObject object = setup.toJson();
    object["rules"] = setup.game->schema.forTheWire(setup.rules);
    return object;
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

/// The constant fields are those that protocol 1 requires.
QJsonObject partJson(const Progress &progress)
{
    QJsonObject object{{"step", progress.step},
                       {"seed", progress.seed ? QString::number(*progress.seed) : QJsonValue()},
                       {"awaitsPlayers", progress.awaitsPlayers},
                       {"canResign", progress.permissions.allows(Ability::Resign)},
                       {"shared", true},
                       {"tutorialStep", QJsonValue()},
                       {"tutorial", 0}};
    for (const char *key :
         {"canUndo", "canRedo", "undoNeedsConsent", "branchNeedsConsent", "rated"})
        object[key] = false;
    if (progress.permissions.allows(Ability::SkipToResult))
        object["canSkip"] = true;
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
    const int kept = fields.number("kept", 0, highestCount);
    const auto added = fields.list("added", [&](JsonFields &entry) {
        return HistoryEntry{entry.number("turn", 0, highestCount),
                            entry.number("seat", 0, lastSeatOf(setup)),
                            entry.text("action"),
                            readEvents(entry, setup),
                            entry.flag("resigns"),
                            entry.flag("onTime", false),
                            entry.flag("forfeits", false)};
    });
    return {kept, {added.begin(), added.end()}};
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

/// A host cannot grant more than a guest may ever have.
Progress readProgress(JsonFields &fields, const PublicSetup &)
{
    return {.step = fields.number("step", 0, highestCount),
            .seed = fields.has("seed") ? std::optional(fields.seed("seed", 0)) : std::nullopt,
            .permissions =
                Permissions::amongOthers(fields.flag("canResign"), fields.flag("canSkip", false)),
            .awaitsPlayers = fields.flag("awaitsPlayers")};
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

QJsonObject updateJson(const message::Update &update)
{
    QJsonObject object;
    const auto add = [&](const char *key, const auto &part) {
        if (part)
            object[key] = partJson(*part);
    };
    add("setup", update.setup);
    add("history", update.history);
    add("frame", update.frame);
    add("progress", update.progress);
    if (update.clocks) {
        object["clocks"] = clocksJson(update.clocks->timeLeft);
        object["running"] = listJson(update.clocks->running, std::identity());
    }
    return object;
}

Expected<message::Update> updateFromJson(const QJsonObject &object, const PublicSetup &inForce,
                                         const Catalog &catalog)
{
    JsonFields fields(object);
    const message::Update update = readUpdate(fields, inForce, catalog);
    return fields.status() ? Expected(update) : fields.status().error();
}

} // namespace tf
