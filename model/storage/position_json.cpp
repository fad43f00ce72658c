#include "model/storage/position_json.h"

#include "model/base/json.h"

namespace tf {
namespace {

QJsonValue utilityJson(const PublicSetup &setup, const std::optional<Outcome> &outcome)
{
    if (!outcome)
        return {};
    QJsonArray utility;
    for (int seat = 0; seat < setup.seats.size(); ++seat)
        utility << outcome->utility(seat);
    return utility;
}

QJsonValue actionsJson(const SeatView &view)
{
    const auto actions = view.actions();
    return actions ? QJsonArray::fromStringList(*actions) : QJsonValue();
}

} // namespace

QJsonObject positionJson(const Match &match, std::optional<int> seat)
{
    const auto mover = match.toMove();
    const int viewer = seat.value_or(mover.value_or(0));
    QJsonObject position = positionJson(match.setup(), {.view = match.view(Viewer::atSeat(viewer)),
                                                        .toMove = mover,
                                                        .awaitsHuman = mover == viewer,
                                                        .outcome = match.outcome()});
    if (mover && mover != viewer)
        position["actions"] = actionsJson(*match.view(Viewer::atSeat(*mover)));
    return position;
}

QJsonObject finishedPositionJson(const Match &match, int seat)
{
    return withDefaults(positionJson(match, seat), {{"seat", seat}});
}

QJsonObject positionJson(const PublicSetup &setup, const Frame &frame)
{
    const auto &outcome = frame.outcome;
    QJsonObject position{{"ok", true},
                         {"game", setup.game->id},
                         {"rules", setup.rules.toJson()},
                         {"toMove", valueOrNull(frame.toMove)},
                         {"over", outcome.has_value()},
                         {"winner", outcome ? valueOrNull(outcome->winner()) : QJsonValue()},
                         {"utility", utilityJson(setup, outcome)},
                         {"actions", frame.awaitsHuman ? actionsJson(*frame.view) : QJsonArray()},
                         {"view", frame.view->toJson()}};
    if (outcome)
        position["ending"] = endingId(outcome->ending);
    return position;
}

} // namespace tf
