#include "controllers/protocol/request_json.h"

#include "model/base/json.h"
#include "model/base/overloaded.h"
#include "model/core/seat.h"

#include <limits>

namespace tf {

namespace {

QJsonObject fieldsOf(const Request &request)
{
    using namespace request;
    return std::visit(
        Overloaded{[](const Join &join) {
                       return QJsonObject{{"protocol", protocolVersion},
                                          {"token", join.token},
                                          {"name", join.name},
                                          {"pings", join.keepsInTouch},
                                          {"heard", valueOrNull(join.lastHeard)}};
                   },
                   [](const Play &play) {
                       QJsonObject fields{{"n", valueOrNull(play.number)}, {"action", play.action}};
                       if (play.untilEvent)
                           fields["untilEvent"] = true;
                       return fields;
                   },
                   [](LookAt look) { return QJsonObject{{"step", look.step}}; },
                   [](const Say &say) { return QJsonObject{{"text", say.text}}; },
                   [](Propose offer) {
                       return QJsonObject{{"what", proposalIds.at(std::size_t(offer.what))}};
                   },
                   [](Answer answer) { return QJsonObject{{"accept", answer.accepts}}; },
                   [](const auto &) { return QJsonObject(); }},
        request);
}

request::Join readJoin(JsonFields &fields)
{
    const qint64 version = fields.integer("protocol", -highestSerial, highestSerial);
    if (version != protocolVersion) {
        fields.fail(Tr::tr("the guest speaks protocol %1 and the host protocol %2; update the "
                           "older Three Fronts")
                        .arg(version)
                        .arg(protocolVersion));
    }
    request::Join join{fields.text("token"),
                       plainLine(fields.text("name", QString()), longestTypedName),
                       fields.flag("pings", false)};
    if (fields.has("heard"))
        join.lastHeard = fields.integer("heard", 0, highestSerial);
    return join;
}

Request readRequest(const QString &op, JsonFields &fields)
{
    using namespace request;
    if (op == Join::op)
        return readJoin(fields);
    if (op == Play::op) {
        const qint64 number = fields.integer("n", 0, highestSerial);
        return Play{fields.text("action"), fields.flag("untilEvent", false), number};
    }
    if (op == LookAt::op)
        return LookAt{fields.number("step", 0, std::numeric_limits<int>::max())};
    if (op == Say::op)
        return Say{fields.text("text")};
    if (op == Propose::op)
        return Propose{Proposal(fields.choice("what", proposalIds))};
    if (op == Answer::op)
        return Answer{fields.flag("accept")};
    if (op == SkipToResult::op)
        return SkipToResult{};
    if (op == Done::op)
        return Done{};
    if (op != Ping::op)
        fields.fail(Tr::tr("unknown op %1").arg(quoted(op)));
    return Ping{};
}

} // namespace

QJsonObject requestJson(const Request &request)
{
    QJsonObject object = fieldsOf(request);
    std::visit(
        [&]<class Asked>(const Asked &) {
            if constexpr (requires { Asked::op; })
                object["op"] = Asked::op;
        },
        request);
    Q_ASSERT(object.contains("op"));
    return object;
}

Expected<Request> requestFromJson(const QJsonObject &object)
{
    JsonFields fields(object);
    const Request request = readRequest(fields.text("op"), fields);
    return fields.status() ? Expected(request) : fields.status().error();
}

} // namespace tf
