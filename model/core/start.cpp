#include "model/core/start.h"

#include "model/base/json.h"

namespace tf {

Expected<Start> Start::read(const Game &game, const RuleSet &rules, const QJsonObject &position,
                            Warnings *warnings, Seed likelySeed)
{
    static const QStringList keys{"toMove", "view",    "ok",      "game", "rules",    "over",
                                  "winner", "utility", "actions", "ms",   "warnings", "ending"};
    if (!game.startFrom)
        return Error{Tr::tr("%1 cannot start from a position").arg(game.title)};
    const auto object = withStandardKeys(position, keys, warnings);
    if (!object)
        return object.error();

    JsonFields fields(*object);
    Start start;
    start.m_game = &game;
    start.m_rules = rules;
    start.m_toMove = fields.numberOrNull("toMove", 0, int(game.seatNames(rules).size()) - 1);
    if (!object->value("view").isObject())
        fields.fail(Tr::tr("a position needs a 'view', which is an object"));
    if (object->value("over") == true)
        fields.fail(Tr::tr("its game is over"));
    if (!fields.status())
        return fields.status().error();

    const auto view = inStandardSpelling(fields.object("view"), game.viewKeys, warnings);
    if (!view)
        return view.error().at("view");
    start.m_view = *view;
    if (const QJsonValue own = view->value("toMove");
        warnings && start.m_toMove && own.isDouble() && own != *start.m_toMove)
        *warnings << Tr::tr("the view's own 'toMove' differs from the position's, and was ignored");

    auto witness = game.startFrom(rules, start.m_view, start.m_toMove, likelySeed);
    if (!witness)
        return witness.error().at("view");
    if ((*witness)->outcome())
        return Error{Tr::tr("the game would be over before it began")};
    start.m_witness = std::move(*witness);
    start.m_witnessSeed = likelySeed;
    return start;
}

Expected<Start> Start::of(const Game &game, const RuleSet &rules, const SeatView &view)
{
    return read(game, rules, {{"view", view.toJson()}});
}

std::unique_ptr<Position> Start::deal(Seed seed) const
{
    if (seed == m_witnessSeed)
        return m_witness->clone();
    auto position = m_game->startFrom(m_rules, m_view, m_toMove, seed);
    return position ? std::move(*position) : m_witness->clone();
}

QJsonObject Start::toJson() const
{
    return {{"toMove", m_witness->player()}, {"view", m_view}};
}

QJsonObject startJson(const Position &position)
{
    return {{"toMove", position.player()}, {"view", position.wholeView()}};
}

} // namespace tf
