#include "controllers/protocol/request_json.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <limits>

namespace tf {

namespace {

template <class Asked>
QJsonObject writeRequest([[maybe_unused]] const Asked &asked)
{
    QJsonObject object{{"op", Asked::op}};
    if constexpr (requires { asked.action; })
        object["action"] = asked.action;
    if constexpr (requires { asked.step; })
        object["step"] = asked.step;
    if constexpr (requires { asked.factor; })
        object["factor"] = asked.factor;
    if constexpr (requires { asked.player; })
        object["player"] = asked.player.id();
    return object;
}

template <class Asked>
Expected<Request> readRequest(JsonFields &fields)
{
    [[maybe_unused]] constexpr int most = std::numeric_limits<int>::max();
    Asked asked;
    if constexpr (requires { asked.action; })
        asked.action = fields.text("action");
    if constexpr (requires { asked.step; })
        asked.step = fields.number("step", 0, most);
    if constexpr (requires { asked.factor; })
        asked.factor = fields.number("factor", 1, most);
    if constexpr (requires { asked.player; })
        asked.player = fields.parsed("player", Player::parse);
    if (!fields.status())
        return fields.status().error();
    return Request(asked);
}

/// Tries each kind of request from this one on.
template <std::size_t kind = 0>
Expected<Request> readOp(const QString &op, [[maybe_unused]] JsonFields &fields)
{
    if constexpr (kind == std::variant_size_v<Request>) {
        return Error{Tr::tr("unknown op %1").arg(quoted(op))};
    } else {
        using Asked = std::variant_alternative_t<kind, Request>;
        return op == Asked::op ? readRequest<Asked>(fields) : readOp<kind + 1>(op, fields);
    }
}

} // namespace

QJsonObject requestJson(const Request &request)
{
    return std::visit([](const auto &asked) { return writeRequest(asked); }, request);
}

Expected<Request> requestFromJson(const QJsonObject &object)
{
    JsonFields fields(object);
    const QString op = fields.text("op");
    return fields.status() ? readOp(op, fields) : fields.status().error();
}

} // namespace tf
