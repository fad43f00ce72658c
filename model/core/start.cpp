#include "model/core/start.h"

#include "model/base/json.h"

namespace tf {
namespace {

Status checkListLengths(const QJsonObject &view)
{
    for (auto field = view.begin(); field != view.end(); ++field) {
        if (const qsizetype length = field.value().toArray().size(); length > longestListInPosition)
            return listIsTooLong(field.key(), length);
    }
    return {};
}

/// Those of the view's keys that stand beside it are dropped, each with a warning.
QJsonObject withoutViewKeys(QJsonObject position, const Game &game, Warnings *warnings)
{
    for (const QString &key : game.viewKeys.own) {
        if (key != "toMove" && !position.take(key).isUndefined() && warnings)
            *warnings
                << Tr::tr("the field '%1' was ignored beside 'view'; it belongs in it").arg(key);
    }
    return position;
}

} // namespace

Error listIsTooLong(const QString &key, qsizetype length)
{
    return {Tr::tr("%1 has %2 items, and the limit for a list in a position is %3")
                .arg(quoted(key), QString::number(length), QString::number(longestListInPosition))};
}

Expected<PositionFields> PositionFields::read(const Game &game, const RuleSet &rules,
                                              const QJsonObject &position, Warnings *warnings)
{
    static const QStringList keys{"toMove", "view",    "ok",      "game", "rules",    "over",
                                  "winner", "utility", "actions", "ms",   "warnings", "ending"};
    const auto object = withStandardKeys(withoutViewKeys(position, game, warnings), keys, warnings);
    if (!object)
        return object.error();

    JsonFields fields(*object);
    const auto toMove = fields.numberOrNull("toMove", 0, int(game.seatNames(rules).size()) - 1);
    if (!object->value("view").isObject())
        fields.fail(Tr::tr("a position needs a 'view', which is an object"));
    if (object->value("over") == true)
        fields.fail(Tr::tr("its game is over"));
    if (!fields.status())
        return fields.status().error();

    const Status fits = checkListLengths(fields.object("view"));
    const auto view =
        fits ? inStandardSpelling(fields.object("view"), game.viewKeys, "view", warnings)
             : fits.error();
    if (!view)
        return view.error().at("view");
    if (const QJsonValue own = view->value("toMove");
        warnings && toMove && own.isDouble() && own != *toMove)
        *warnings << Tr::tr("the view's own 'toMove' differs from the position's, and was ignored");
    return PositionFields{*view, toMove};
}

Expected<Start> Start::read(const Game &game, const RuleSet &rules, const QJsonObject &position,
                            Warnings *warnings, Seed likelySeed)
{
    if (!game.startFrom)
        return Error{Tr::tr("%1 cannot start from a position").arg(game.title)};
    const auto given = PositionFields::read(game, rules, position, warnings);
    if (!given)
        return given.error();

    Start start;
    start.m_game = &game;
    start.m_rules = rules;
    start.m_given = *given;
    auto witness = game.startFrom(rules, given->view, given->toMove, likelySeed);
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
    auto position = m_game->startFrom(m_rules, m_given.view, m_given.toMove, seed);
    return position ? std::move(*position) : m_witness->clone();
}

QJsonObject Start::toJson() const
{
    return {{"toMove", m_witness->player()}, {"view", m_given.view}};
}

QJsonObject startJson(const Position &position)
{
    return {{"toMove", position.player()}, {"view", position.wholeView()}};
}

} // namespace tf
