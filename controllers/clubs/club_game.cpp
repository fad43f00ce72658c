#include "controllers/clubs/club_game.h"

#include "controllers/protocol/club/message_json.h"
#include "model/base/json.h"
#include "model/base/text.h"

#include <limits>

namespace tf {

namespace {

constexpr int clubGameVersion = 1;

Backlog readBacklog(JsonFields &fields)
{
    constexpr int most = std::numeric_limits<int>::max();
    const auto actions = fields.list("actions", [](JsonFields &play) {
        return request::Play{play.text("action"), play.flag("untilEvent")};
    });
    return {{.number = fields.integer("n", 0, highestSerial),
             .isOwnTurn = fields.flag("yourTurn"),
             .turn = fields.number("turn", 0, most),
             .round = fields.numberOrNull("round", 0, most)},
            {actions.begin(), actions.end()}};
}

QJsonObject backlogJson(const Backlog &backlog)
{
    return {{"n", backlog.position.number},
            {"yourTurn", backlog.position.isOwnTurn},
            {"turn", backlog.position.turn},
            {"round", valueOrNull(backlog.position.round)},
            {"actions", listJson(backlog.actions, [](const request::Play &play) {
                 return QJsonObject{{"action", play.action}, {"untilEvent", play.untilEvent}};
             })}};
}

} // namespace

Expected<ClubGame> ClubGame::decode(const QByteArray &bytes)
{
    const auto object = parseJsonObject(bytes);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    fields.number("version", 1, clubGameVersion);
    const auto message = club::readMessage(fields.object("card"));
    const auto *card = message && *message ? std::get_if<club::Card>(&**message) : nullptr;
    if (!card)
        fields.fail(Tr::tr("it does not say which game it is"));
    const ClubGame game{card ? *card : club::Card(),
                        QDateTime::fromString(fields.text("deadline"), Qt::ISODate),
                        fields.object("position"), fields.nested("backlog", readBacklog)};
    return fields.status() ? Expected(game) : fields.status().error();
}

QByteArray ClubGame::encode() const
{
    return jsonText(QJsonObject{{"version", clubGameVersion},
                                {"card", club::toJson(club::Message(card))},
                                {"deadline", deadline.toUTC().toString(Qt::ISODate)},
                                {"position", cachedPosition},
                                {"backlog", backlogJson(backlog)}});
}

bool ClubGame::hasPosition() const
{
    return !cachedPosition.isEmpty() && card.isOwnTurn() && backlog.position.turn == card.turn
           && backlog.position.round.value_or(0) == card.round;
}

} // namespace tf
