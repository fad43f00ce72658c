#include "controllers/protocol/message_json.h"

#include "controllers/protocol/request_json.h"
#include "controllers/protocol/update_json.h"
#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/storage/position_json.h"

#include <limits>

namespace tf {

namespace {

constexpr std::array attendanceIds{"here", "invited", "away"};
constexpr int lastPossibleSeat = seatColorCount - 1;

/// The fields of a position for any program, and beside them the update for a window.
QJsonObject positionEvent(message::Update update, const PublicSetup &setup)
{
    QJsonObject event = positionJson(setup, *update.frame);
    const QJsonObject rules = setup.game->schema.forTheWire(setup.rules);
    event["rules"] = rules;
    event["event"] = "position";
    event["seat"] = valueOrNull(update.frame->viewer.seat());
    event["n"] = update.number;
    event["yourTurn"] = update.frame->awaitsHuman;
    event["round"] = update.round;
    if (!update.save.isEmpty()) {
        update.save["rules"] = rules;
        event["save"] = update.save;
    }
    update.frame->view.reset(); // The position has it.
    return withDefaults(event, updateJson(update));
}

QJsonObject presenceEvent(const message::PresenceChange &change)
{
    const Presence &presence = *change.presence;
    QJsonObject event = updateJson({.clocks = change.clocks});
    event["event"] = "company";
    event["seats"] = listJson(presence.seats, [](Attendance each) {
        return QJsonObject{{"presence", attendanceIds.at(std::size_t(each))}};
    });
    event["thinking"] = listJson(presence.thinking, std::identity());
    event["watchers"] = presence.watchers;
    event["begun"] = presence.hasBegun;
    event["hostsRematch"] = presence.hostsRematch;
    if (const auto &offer = presence.offer) {
        event["offer"] = QJsonObject{{"what", proposalIds.at(std::size_t(offer->what))},
                                     {"seat", offer->seat},
                                     {"awaited", listJson(offer->awaited, std::identity())}};
    }
    return event;
}

QJsonObject refusalEvent(const message::Refused &refusal)
{
    if (refusal.isFinal)
        return {{"event", "refused"}, {"error", refusal.reason}, {"final", true}};
    return {{"event", "refused"},
            {"error", refusal.reason},
            {"op", refusal.op},
            {"n", valueOrNull(refusal.number)}};
}

PositionHeader readHeader(const QJsonObject &object, JsonFields &fields)
{
    return {fields.integer("n", 0, highestSerial, 0), fields.flag("yourTurn"),
            object["over"].toBool(), object["frame"]["turn"].toInt(),
            fields.numberOrNull("round", 0, std::numeric_limits<int>::max())};
}

Presence readPresence(JsonFields &fields)
{
    const auto seats = fields.list("seats", [](JsonFields &seat) {
        return Attendance(seat.choice("presence", attendanceIds));
    });
    const int lastSeat = int(seats.size()) - 1;
    Presence presence{.seats = {seats.begin(), seats.end()},
                      .thinking = fields.numbers("thinking", 0, lastSeat),
                      .watchers = fields.number("watchers", 0, std::numeric_limits<int>::max()),
                      .hasBegun = fields.flag("begun"),
                      .hostsRematch = fields.flag("hostsRematch")};
    if (fields.has("offer")) {
        presence.offer = fields.nested("offer", [&](JsonFields &made) {
            return Offer{Proposal(made.choice("what", proposalIds)),
                         made.number("seat", 0, lastSeat), made.numbers("awaited", 0, lastSeat)};
        });
    }
    return presence;
}

/// A remark that makes no sense is no reason to leave a game.
Envelope readRemark(JsonFields fields)
{
    const Remark remark{fields.integer("id", 0, highestSerial, 0),
                        fields.numberOrNull("seat", 0, lastPossibleSeat),
                        plainLine(fields.text("name", QString()), 2 * qsizetype(longestTypedName)),
                        plainLine(fields.text("text"), longestChatLine)};
    return fields.status() ? remark : Envelope();
}

Envelope readEnvelope(const QJsonObject &object, JsonFields &fields)
{
    constexpr int longestNotice = 300;
    constexpr int longestReason = 500;
    const QString event = object["event"].toString();
    if (event == "position")
        return readHeader(object, fields);
    if (event == "past")
        return PastHeader{};
    if (event == "company")
        return readPresence(fields);
    if (event == "said")
        return readRemark(fields);
    if (event == "notice")
        return message::Notice{plainLine(object["text"].toString(), longestNotice)};
    if (event != "refused")
        return {};
    // Our own host names the op, and another is sent nothing but actions.
    return message::Refused{plainLine(object["error"].toString(), longestReason),
                            object["op"].toString(request::Play::op),
                            object["n"].isDouble() ? std::optional(object["n"].toDouble())
                                                   : std::nullopt,
                            object["final"].toBool()};
}

} // namespace

QJsonObject messageJson(const Message &message, const PublicSetup &setup)
{
    using namespace message;
    const QJsonObject event =
        std::visit(Overloaded{[&](const Update &update) {
                                  return update.frame->isLookingBack
                                             ? withDefaults({{"event", "past"}}, updateJson(update))
                                             : positionEvent(update, setup);
                              },
                              [](const PresenceChange &change) { return presenceEvent(change); },
                              [](const Refused &refusal) { return refusalEvent(refusal); },
                              [](const Remark &remark) {
                                  return QJsonObject{{"event", "said"},
                                                     {"id", remark.id},
                                                     {"seat", valueOrNull(remark.seat)},
                                                     {"name", remark.name},
                                                     {"text", remark.text}};
                              },
                              [](const Notice &notice) {
                                  return QJsonObject{{"event", "notice"}, {"text", notice.text}};
                              },
                              [](Pong) { return QJsonObject{{"event", "pong"}}; },
                              [](const auto &) { return QJsonObject(); }},
                   message);
    Q_ASSERT(!event.isEmpty());
    return event;
}

Expected<Envelope> envelopeFromJson(const QJsonObject &object)
{
    JsonFields fields(object);
    const Envelope envelope = readEnvelope(object, fields);
    return fields.status() ? Expected(envelope) : fields.status().error();
}

} // namespace tf
