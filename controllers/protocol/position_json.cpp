#include "controllers/protocol/position_json.h"

#include "model/core/json.h"

namespace tf {
namespace {

QJsonValue utilityJson(const Match &match, const std::optional<Outcome> &outcome)
{
    if (!outcome)
        return {};
    QJsonArray utility;
    for (int seat = 0; seat < match.seatCount(); ++seat)
        utility << outcome->utility(seat);
    return utility;
}

QJsonValue actionsJson(const Match &match)
{
    const auto mover = match.toMove();
    if (!mover)
        return QJsonArray();
    const auto actions = match.view(Viewer::atSeat(*mover))->actions();
    return actions ? QJsonArray::fromStringList(*actions) : QJsonValue();
}

} // namespace

QJsonObject positionJson(const Match &match, std::optional<int> seat)
{
    const auto outcome = match.outcome();
    const Viewer viewer = Viewer::atSeat(seat.value_or(match.toMove().value_or(0)));
    return {{"ok", true},
            {"game", match.game().id},
            {"rules", match.setup().rules.toJson()},
            {"toMove", valueOrNull(match.toMove())},
            {"over", outcome.has_value()},
            {"winner", outcome ? valueOrNull(outcome->winner()) : QJsonValue()},
            {"utility", utilityJson(match, outcome)},
            {"actions", actionsJson(match)},
            {"view", match.view(viewer)->toJson()}};
}

} // namespace tf
