#include "controllers/protocol/club/message_json.h"

#include "model/base/json.h"

#include <QJsonArray>

namespace tf::club {

namespace {

QJsonObject fieldsOf(const Welcome &welcome)
{
    QJsonObject fields{{"name", welcome.name},
                       {"club", welcome.club},
                       {"organiser", welcome.isOrganiser},
                       {"bot", welcome.isBot}};
    if (!welcome.secret.isEmpty())
        fields["secret"] = welcome.secret;
    if (welcome.isByLink)
        fields["byLink"] = true;
    return fields;
}

QJsonObject fieldsOf(const Renamed &renamed)
{
    return {{"name", renamed.name}};
}

QJsonObject fieldsOf(Pong)
{
    return {};
}

QJsonObject fieldsOf(const Refusal &refusal)
{
    // The mark tells a club from a hosted game, whose invites look the same.
    QJsonObject fields{{"error", refusal.reason}, {"op", refusal.op}, {"club", true}};
    if (refusal.isFinal)
        fields["final"] = true;
    if (refusal.isPassing)
        fields["later"] = true;
    return fields;
}

QJsonObject fieldsOf(const Said &said)
{
    return {{"id", said.remark.id}, {"name", said.remark.name}, {"text", said.remark.text}};
}

QJsonObject fieldsOf(const FromTable &from)
{
    return withDefaults({{"table", from.table}}, from.line);
}

QJsonObject fieldsOf(const OpenSeek &seek)
{
    QJsonObject fields{{"id", seek.id},
                       {"from", seek.from},
                       {"seats", seek.seats},
                       {"accepted", QJsonArray::fromStringList(seek.accepted)},
                       {"bot", seek.isFromBot}};
    if (!seek.to.isEmpty())
        fields["to"] = seek.to;
    return withDefaults(fields, seek.terms.toJson());
}

QJsonObject fieldsOf(const SeekClosed &closed)
{
    QJsonObject fields{{"id", closed.id}};
    if (closed.table)
        fields["table"] = *closed.table;
    if (!closed.declinedBy.isEmpty())
        fields["declinedBy"] = closed.declinedBy;
    return fields;
}

QJsonObject fieldsOf(const Card &card)
{
    QJsonObject fields{{"id", card.table},
                       {"round", card.round},
                       {"names", QJsonArray::fromStringList(card.names)},
                       {"turn", card.turn},
                       {"thinking", listJson(card.thinking, std::identity())},
                       {"over", card.isOver},
                       {"best", listJson(card.best, std::identity())},
                       {"league", valueOrNull(card.league)},
                       {"seat", valueOrNull(card.seat)},
                       {"collected", card.isCollected}};
    if (!card.calledOff.isEmpty())
        fields["calledOff"] = card.calledOff;
    if (card.timeLeft)
        fields["timeLeft"] = qint64(card.timeLeft->count());
    return withDefaults(fields, card.terms.toJson());
}

QJsonObject fieldsOf(const MemberCard &member)
{
    QJsonObject ratings;
    for (const auto &[game, rating] : member.ratings.asKeyValueRange())
        ratings[game] = rating;
    return {{"name", member.name},
            {"online", member.isOnline},
            {"bot", member.isBot},
            {"organiser", member.isOrganiser},
            {"ratings", ratings}};
}

QJsonObject fieldsOf(const Standing &standing)
{
    return {{"name", standing.name},
            {"rating", standing.rating},
            {"games", standing.games},
            {"provisional", standing.isProvisional}};
}

QJsonObject fieldsOf(const League::Entrant &entrant)
{
    return {{"name", entrant.name},
            {"points", entrant.points},
            {"tiebreak", entrant.tiebreak},
            {"games", entrant.games}};
}

QJsonObject fieldsOf(const League::Fixture &fixture)
{
    return {{"round", fixture.round},
            {"table", fixture.table},
            {"names", QJsonArray::fromStringList(fixture.names)},
            {"points", listJson(fixture.points, std::identity())}};
}

QJsonObject fieldsOf(const Knock &knock)
{
    return {{"id", knock.id}, {"name", knock.name}, {"code", knock.code}};
}

QJsonObject fieldsOf(const League &league);

template <class Item>
QJsonArray itemsJson(const QList<Item> &items)
{
    return listJson(items, [](const Item &item) { return fieldsOf(item); });
}

QJsonObject fieldsOf(const League &league)
{
    return withDefaults({{"id", league.id},
                         {"name", league.name},
                         {"pairing", pairingIds.at(std::size_t(league.pairing))},
                         {"stage", stageIds.at(std::size_t(league.stage))},
                         {"round", league.round},
                         {"rounds", league.rounds},
                         {"entrants", itemsJson(league.entrants)},
                         {"fixtures", itemsJson(league.fixtures)}},
                        league.terms.toJson());
}

QJsonObject fieldsOf(const OwnTables &tables)
{
    return {{"tables", itemsJson(tables.cards)}};
}

QJsonObject fieldsOf(const Tables &tables)
{
    return {{"tables", itemsJson(tables.cards)}};
}

QJsonObject fieldsOf(const Members &members)
{
    return {{"members", itemsJson(members.members)}, {"online", members.online}};
}

QJsonObject fieldsOf(const Standings &standings)
{
    return {{"game", standings.game},
            {"players", itemsJson(standings.players)},
            {"bots", itemsJson(standings.bots)}};
}

QJsonObject fieldsOf(const Leagues &leagues)
{
    return {{"leagues", itemsJson(leagues.leagues)}};
}

QJsonObject fieldsOf(const Invites &invites)
{
    return {{"invite", invites.invite}, {"organiser", invites.organiser}};
}

QJsonObject fieldsOf(const PersonalLink &link)
{
    return {{"name", link.name}, {"link", link.link}};
}

QJsonObject fieldsOf(const Knocks &knocks)
{
    return {{"knocks", itemsJson(knocks.knocks)}};
}

} // namespace

QJsonObject toJson(const Message &message)
{
    return std::visit(
        []<class Told>(const Told &told) {
            QJsonObject object = fieldsOf(told);
            if constexpr (requires { Told::event; })
                object["event"] = Told::event;
            return object;
        },
        message);
}

QByteArray lineFromTable(Id table, const QByteArray &line)
{
    return R"({"table":)" + QByteArray::number(table) + ',' + line.sliced(1);
}

} // namespace tf::club
