#include "model/base/overloaded.h"
#include "model/games/betelgeuse/rules/codec.h"
#include "model/games/betelgeuse/rules/part_codec.h"

#include <functional>

namespace tf::betelgeuse {
namespace {

/// The types of FleetNews come first, in their order.
enum class EventType {
    Launched,
    Rallied,
    Withdrawn,
    Landed,
    Revealed,
    Rally,
    Produced,
    Battle,
    Conquest,
    Eliminated
};
constexpr std::array eventTypeIds{"launched", "rallied",  "withdrawn", "landed",   "revealed",
                                  "rally",    "produced", "battle",    "conquest", "eliminated"};

QJsonObject typed(EventType type, QJsonObject json = {})
{
    json.insert("type", eventTypeIds.at(std::size_t(type)));
    return json;
}

QJsonObject conquestJson(const Conquest &conquest)
{
    QJsonObject json{{"star", conquest.star + 1}, {"owner", conquest.owner}};
    if (const QList<int> fought = seatsMarked(conquest.fought); !fought.isEmpty())
        json.insert("fought", listJson(fought, std::identity()));
    return json;
}

decltype(Event::news) newsFrom(JsonFields &fields, const PartReader &parts)
{
    const auto type = EventType(fields.choice("type", eventTypeIds));
    switch (type) {
    case EventType::Rally:
        return RallyNews{parts.seat(fields, "seat"), parts.rally(fields, true)};
    case EventType::Produced:
        return Produced{};
    case EventType::Battle:
        return parts.battle(fields);
    case EventType::Conquest:
        return parts.conquest(fields);
    case EventType::Eliminated:
        return Eliminated{parts.seat(fields, "seat")};
    default:
        return FleetNews{FleetNews::Type(type), parts.fleet(fields)};
    }
}

} // namespace

QJsonObject encodeEvent(const Event &event)
{
    const auto rallyNewsJson = [](const RallyNews &news) {
        QJsonObject json = rallyJson(news.rally);
        json.insert("seat", news.seat);
        return typed(EventType::Rally, json);
    };
    QJsonObject json = std::visit(
        Overloaded{
            [](const FleetNews &news) {
                return typed(EventType(news.type), fleetJson(news.fleet));
            },
            rallyNewsJson, [](Produced) { return typed(EventType::Produced); },
            [](const Battle &battle) { return typed(EventType::Battle, battleJson(battle)); },
            [](const Conquest &news) { return typed(EventType::Conquest, conquestJson(news)); },
            [](Eliminated news) { return typed(EventType::Eliminated, {{"seat", news.seat}}); }},
        event.news);
    if (event.isInFog)
        json.insert("fog", true);
    if (event.isSecretOrder)
        json.insert("secret", true);
    return json;
}

Event decodeEvent(JsonFields &fields, const Rules &rules)
{
    return {newsFrom(fields, PartReader(rules, rules.turnLimit)), fields.flag("fog", false),
            fields.flag("secret", false)};
}

} // namespace tf::betelgeuse
