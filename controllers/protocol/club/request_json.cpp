#include "controllers/protocol/club/request_json.h"

#include "controllers/client/presence.h"
#include "controllers/protocol/request_json.h"
#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/base/text.h"

#include <limits>

namespace tf::club {

namespace {

constexpr int mostRoundsAsked = 100;

QJsonObject enterFields(const Enter &enter)
{
    QJsonObject fields{{"protocol", protocol},        {"bot", enter.isBot},
                       {"pings", enter.keepsInTouch}, {"cards", enter.wantsCards},
                       {"lobby", enter.wantsLobby},   {"heard", valueOrNull(enter.lastHeard)}};
    for (const auto &[key, text] :
         {std::pair("token", enter.token), {"secret", enter.secret}, {"name", enter.name}}) {
        if (!text.isEmpty())
            fields[key] = text;
    }
    return fields;
}

QJsonObject requestFields(const Request &request)
{
    using Object = QJsonObject;
    return std::visit(
        Overloaded{
            [](const Enter &enter) { return enterFields(enter); },
            [](const Say &say) { return Object{{"text", say.text}}; },
            [](const Seek &seek) {
                return withDefaults(seek.terms.toJson(),
                                    seek.to.isEmpty() ? Object() : Object{{"to", seek.to}});
            },
            [](Watch watch) {
                return Object{{"table", watch.table}, {"heard", valueOrNull(watch.lastHeard)}};
            },
            [](const AtTable &at) {
                return withDefaults(requestJson(at.request), {{"table", at.table}});
            },
            [](const AskStandings &ask) { return Object{{"game", ask.game}}; },
            [](const JoinLadder &join) {
                return Object{{"game", join.game}, {"preset", join.preset}};
            },
            [](SignUp sign) { return Object{{"league", sign.league}, {"join", sign.joins}}; },
            [](const RenameMember &rename) {
                return Object{{"name", rename.name}, {"to", rename.newName}};
            },
            [](const OpenLeague &open) {
                return withDefaults(open.terms.toJson(),
                                    {{"name", open.name},
                                     {"pairing", pairingIds.at(std::size_t(open.pairing))},
                                     {"rounds", open.rounds}});
            },
            [](Admit admit) { return Object{{"knock", admit.knock}, {"accept", admit.admits}}; },
            [](const auto &asked) {
                // The rest name one thing at most.
                if constexpr (requires { asked.seek; })
                    return Object{{"seek", asked.seek}};
                else if constexpr (requires { asked.table; })
                    return Object{{"table", asked.table}};
                else if constexpr (requires { asked.league; })
                    return Object{{"league", asked.league}};
                else if constexpr (requires { asked.name; })
                    return Object{{"name", asked.name}};
                else
                    return Object();
            }},
        request);
}

Id askedId(JsonFields &fields, const QString &key)
{
    return fields.integer(key, 1, highestSerial);
}

std::optional<qint64> askedHeard(JsonFields &fields)
{
    return fields.has("heard") ? std::optional(fields.integer("heard", 0, highestSerial))
                               : std::nullopt;
}

Enter readEnter(JsonFields &fields)
{
    if (const qint64 version = fields.integer("protocol", -highestSerial, highestSerial);
        version != protocol) {
        fields.fail(Tr::tr("the member speaks protocol %1 and the club protocol %2; update the "
                           "older Three Fronts")
                        .arg(version)
                        .arg(protocol));
    }
    return {fields.text("token", QString()), fields.text("secret", QString()),
            fields.text("name", QString()),  fields.flag("bot", false),
            fields.flag("pings", false),     fields.flag("cards", false),
            fields.flag("lobby", false),     askedHeard(fields)};
}

std::optional<Request> readMembersRequest(const QString &op, JsonFields &fields)
{
    if (op == Enter::op)
        return readEnter(fields);
    if (op == Ping::op)
        return Ping{};
    if (op == Say::op && !fields.has("table"))
        return Say{fields.text("text")};
    if (op == Seek::op)
        return Seek{Terms::read(fields), fields.text("to", QString())};
    if (op == Accept::op)
        return Accept{askedId(fields, "seek")};
    if (op == Withdraw::op)
        return Withdraw{askedId(fields, "seek")};
    if (op == Watch::op)
        return Watch{askedId(fields, "table"), askedHeard(fields)};
    if (op == Leave::op)
        return Leave{askedId(fields, "table")};
    if (op == Collect::op)
        return Collect{askedId(fields, "table")};
    if (op == AskStandings::op)
        return AskStandings{fields.text("game")};
    if (op == JoinLadder::op)
        return JoinLadder{fields.text("game", QString()), fields.text("preset", QString())};
    if (op == SignUp::op)
        return SignUp{askedId(fields, "league"), fields.flag("join", true)};
    return std::nullopt;
}

std::optional<Request> readOrganisersRequest(const QString &op, JsonFields &fields)
{
    if (op == RemoveMember::op)
        return RemoveMember{fields.text("name")};
    if (op == RenameMember::op)
        return RenameMember{fields.text("name"), fields.text("to")};
    if (op == RenewSecret::op)
        return RenewSecret{fields.text("name")};
    if (op == ReplaceInvite::op)
        return ReplaceInvite{};
    if (op == EndTable::op)
        return EndTable{askedId(fields, "table")};
    if (op == OpenLeague::op)
        return OpenLeague{plainLine(fields.text("name"), longestTitle),
                          Pairing(fields.choice("pairing", pairingIds)),
                          int(fields.integer("rounds", 0, mostRoundsAsked, 0)),
                          Terms::read(fields)};
    if (op == StartLeague::op)
        return StartLeague{askedId(fields, "league")};
    if (op == EndLeague::op)
        return EndLeague{askedId(fields, "league")};
    if (op == Admit::op)
        return Admit{fields.number("knock", 0, std::numeric_limits<int>::max()),
                     fields.flag("accept", true)};
    return std::nullopt;
}

} // namespace

QJsonObject toJson(const Request &request)
{
    QJsonObject object = requestFields(request);
    std::visit(
        [&]<class Asked>(const Asked &) {
            if constexpr (requires { Asked::op; })
                object["op"] = Asked::op;
        },
        request);
    return object;
}

Expected<Request> readRequest(const QJsonObject &object)
{
    JsonFields fields(object);
    const QString op = fields.text("op");
    auto request = readMembersRequest(op, fields);
    if (!request)
        request = readOrganisersRequest(op, fields);
    if (!request) {
        const auto atTable = requestFromJson(object);
        if (!atTable)
            return atTable.error();
        request = AtTable{askedId(fields, "table"), *atTable};
    }
    return fields.status() ? Expected(*request) : fields.status().error();
}

} // namespace tf::club
