#include "controllers/protocol/club/message_json.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <QJsonArray>

#include <limits>

namespace tf::club {
namespace {

constexpr int highestTold = std::numeric_limits<int>::max();
constexpr int longestToldName = 2 * longestTypedName;
constexpr int longestToldSentence = 500;

Id toldId(JsonFields &fields, const QString &key)
{
    return fields.integer(key, 1, highestSerial);
}

std::optional<Id> toldIdOrNull(JsonFields &fields, const QString &key)
{
    return fields.has(key) ? std::optional(toldId(fields, key)) : std::nullopt;
}

QString toldText(JsonFields &fields, const QString &key, int longest = longestToldName)
{
    return plainLine(fields.text(key, QString()), longest);
}

QStringList toldNames(JsonFields &fields, const QString &key)
{
    QStringList names;
    for (const auto &name : fields.array(key))
        names << plainLine(name.toString(), longestToldName);
    if (names.size() > seatColorCount)
        fields.fail(Tr::tr("no game has so many seats"));
    return names;
}

template <class Read>
auto toldList(JsonFields &fields, const QString &key, Read read)
{
    const auto items = fields.list(key, read);
    return QList(items.begin(), items.end());
}

OpenSeek readSeek(JsonFields &fields)
{
    return {toldId(fields, "id"),
            toldText(fields, "from"),
            toldText(fields, "to"),
            Terms::read(fields),
            fields.number("seats", 1, seatColorCount),
            toldNames(fields, "accepted"),
            fields.flag("bot", false)};
}

Card readCard(JsonFields &fields)
{
    const QStringList names = toldNames(fields, "names");
    const int lastSeat = int(names.size()) - 1;
    Card card{.table = toldId(fields, "id"),
              .round = fields.number("round", 0, highestTold),
              .terms = Terms::read(fields),
              .names = names,
              .turn = fields.number("turn", 0, highestTold),
              .thinking = fields.numbers("thinking", 0, lastSeat),
              .isOver = fields.flag("over"),
              .best = fields.numbers("best", 0, lastSeat),
              .calledOff = toldText(fields, "calledOff", longestToldSentence),
              .league = toldIdOrNull(fields, "league"),
              .seat = fields.numberOrNull("seat", 0, lastSeat),
              .isCollected = fields.flag("collected", false)};
    constexpr qint64 longestTime = qint64(1) << 42; // Safe to count in nanoseconds.
    if (fields.has("timeLeft"))
        card.timeLeft = std::chrono::milliseconds(fields.integer("timeLeft", 0, longestTime));
    return card;
}

MemberCard readMember(JsonFields &fields)
{
    MemberCard member{toldText(fields, "name"), fields.flag("online"), fields.flag("bot"),
                      fields.flag("organiser")};
    const QJsonObject ratings = fields.object("ratings");
    for (const QString &game : ratings.keys())
        member.ratings.insert(plainLine(game, longestToldName), ratings[game].toInt());
    return member;
}

Standing readStanding(JsonFields &fields)
{
    return {toldText(fields, "name"), fields.number("rating", -highestTold, highestTold),
            fields.number("games", 0, highestTold), fields.flag("provisional", false)};
}

QList<League::Entrant> readEntrants(JsonFields &league)
{
    QList<League::Entrant> entrants;
    for (const auto &item : league.array("entrants")) {
        const QJsonObject entrant = item.toObject();
        entrants << League::Entrant{plainLine(entrant["name"].toString(), longestToldName),
                                    entrant["points"].toDouble(), entrant["tiebreak"].toDouble(),
                                    entrant["games"].toInt()};
    }
    return entrants;
}

League::Fixture readFixture(JsonFields &fields)
{
    League::Fixture fixture{fields.number("round", 1, highestTold), toldId(fields, "table"),
                            toldNames(fields, "names")};
    for (const auto &points : fields.array("points"))
        fixture.points << points.toDouble();
    if (fixture.names.size() != 2 || (!fixture.points.isEmpty() && fixture.points.size() != 2))
        fields.fail(Tr::tr("a league's game has two players"));
    return fixture;
}

League readLeague(JsonFields &fields)
{
    return {toldId(fields, "id"),
            toldText(fields, "name", longestTitle),
            Pairing(fields.choice("pairing", pairingIds)),
            Terms::read(fields),
            League::Stage(fields.choice("stage", stageIds)),
            fields.number("round", 0, highestTold),
            fields.number("rounds", 0, highestTold),
            readEntrants(fields),
            toldList(fields, "fixtures", readFixture)};
}

Knock readKnock(JsonFields &fields)
{
    return {fields.number("id", 0, highestTold), toldText(fields, "name"),
            toldText(fields, "code")};
}

std::optional<Message> readListing(const QString &event, JsonFields &fields)
{
    if (event == OpenSeek::event)
        return readSeek(fields);
    if (event == Card::event)
        return readCard(fields);
    if (event == OwnTables::event)
        return OwnTables{toldList(fields, "tables", readCard)};
    if (event == Tables::event)
        return Tables{toldList(fields, "tables", readCard)};
    if (event == Members::event)
        return Members{toldList(fields, "members", readMember),
                       fields.number("online", 0, highestTold)};
    if (event == Standings::event)
        return Standings{toldText(fields, "game"), toldList(fields, "players", readStanding),
                         toldList(fields, "bots", readStanding)};
    if (event == Leagues::event)
        return Leagues{toldList(fields, "leagues", readLeague)};
    if (event == Knocks::event)
        return Knocks{toldList(fields, "knocks", readKnock)};
    return std::nullopt;
}

std::optional<Message> readEvent(const QJsonObject &object, JsonFields &fields)
{
    const QString event = object["event"].toString();
    if (event == SeekClosed::event)
        return SeekClosed{toldId(fields, "id"), toldIdOrNull(fields, "table"),
                          toldText(fields, "declinedBy")};
    if (fields.has("table"))
        return FromTable{toldId(fields, "table"), object};
    if (event == Welcome::event)
        return Welcome{toldText(fields, "name"),
                       toldText(fields, "secret"),
                       toldText(fields, "club", longestTitle),
                       fields.flag("organiser", false),
                       fields.flag("bot", false),
                       fields.flag("byLink", false)};
    if (event == Renamed::event)
        return Renamed{toldText(fields, "name")};
    if (event == Pong::event)
        return Pong{};
    if (event == Refusal::event)
        return Refusal{toldText(fields, "error", longestToldSentence), toldText(fields, "op"),
                       fields.flag("final", false), fields.flag("later", false)};
    if (event == Said::event)
        return Said{{fields.integer("id", 0, highestSerial), std::nullopt, toldText(fields, "name"),
                     toldText(fields, "text", longestChatLine)}};
    if (event == Invites::event)
        return Invites{toldText(fields, "invite", longestToldSentence),
                       toldText(fields, "organiser", longestToldSentence)};
    if (event == PersonalLink::event)
        return PersonalLink{toldText(fields, "name"),
                            toldText(fields, "link", longestToldSentence)};
    return readListing(event, fields);
}

} // namespace

Expected<std::optional<Message>> readMessage(const QJsonObject &object)
{
    JsonFields fields(object);
    const std::optional<Message> message = readEvent(object, fields);
    return fields.status() ? Expected(message) : fields.status().error();
}

} // namespace tf::club
