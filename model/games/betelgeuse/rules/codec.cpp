#include "model/games/betelgeuse/rules/codec.h"

#include "model/core/overloaded.h"

#include <algorithm>
#include <functional>
#include <numeric>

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

QJsonValue ownerJson(int owner)
{
    return owner == neutral ? QJsonValue() : owner;
}

QJsonObject starJson(const View &view, int index)
{
    const SeenStar &star = view.stars[index];
    return {{"id", index + 1},
            {"x", star.place.x()},
            {"y", star.place.y()},
            {"owner", ownerJson(star.owner)},
            {"production", valueOrNull(star.production)},
            {"ships", valueOrNull(star.ships)}};
}

QJsonObject fleetJson(const Fleet &fleet)
{
    return {{"owner", fleet.owner}, {"from", fleet.from + 1}, {"to", fleet.to + 1},
            {"ships", fleet.ships}, {"launch", fleet.launch}, {"arrival", fleet.arrival}};
}

QJsonObject battleJson(const Battle &battle)
{
    return {{"turn", battle.turn},
            {"star", battle.star + 1},
            {"attacker", battle.attacker},
            {"defender", ownerJson(battle.defender)},
            {"attackers", battle.attackers},
            {"defenders", battle.defenders},
            {"attackersLeft", battle.survivors.attackers},
            {"defendersLeft", battle.survivors.defenders}};
}

QJsonObject sightingJson(const Sighting &sighting, int star)
{
    return {{"star", star + 1},
            {"turn", sighting.turn},
            {"owner", ownerJson(sighting.owner)},
            {"ships", sighting.ships},
            {"production", valueOrNull(sighting.production)}};
}

QJsonObject rallyJson(const Rally &rally)
{
    QJsonObject json{{"from", rally.from + 1},
                     {"to", rally.to == noStar ? QJsonValue() : rally.to + 1}};
    if (rally.keep > 0)
        json.insert("keep", rally.keep);
    return json;
}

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

/// Reads what views and events are made of, within the limits of a game that has reached a turn.
class PartReader
{
public:
    PartReader(const Rules &rules, int turn) : m_rules(rules), m_turn(turn) {}

    /// All that the homes began with and the stars could have produced.
    int mostShips() const
    {
        return m_rules.players * m_rules.startShips
               + m_rules.stars * m_rules.productionMax * m_rules.harvests(1, m_turn);
    }
    int seat(JsonFields &fields, const QString &key) const
    {
        return fields.number(key, 0, m_rules.players - 1);
    }
    int owner(JsonFields &fields, const QString &key) const
    {
        return fields.has(key) ? seat(fields, key) : neutral;
    }
    int star(JsonFields &fields, const QString &key) const
    {
        return fields.number(key, 1, m_rules.stars) - 1;
    }
    std::optional<int> production(JsonFields &fields) const
    {
        return fields.numberOrNull("production", m_rules.productionMin, m_rules.productionMax);
    }

    Rally route(JsonFields &fields, bool mayBeOff = false) const
    {
        const Rally route{star(fields, "from"),
                          mayBeOff && !fields.has("to") ? noStar : star(fields, "to")};
        if (route.from == route.to)
            fields.fail(Tr::tr("star %1 cannot send ships to the same star").arg(route.from + 1));
        return route;
    }

    Rally rally(JsonFields &fields, bool mayBeOff = false) const
    {
        Rally rally = route(fields, mayBeOff);
        rally.keep =
            fields.numberOrNull("keep", 0, rally.to == noStar ? 0 : largestReserve).value_or(0);
        return rally;
    }

    Fleet fleet(JsonFields &fields) const
    {
        const Rally way = route(fields);
        const int launch = fields.number("launch", 1, m_turn);
        const int longestTrip = travelTime({}, {m_rules.width - 1, m_rules.height - 1});
        return {seat(fields, "owner"),
                way.from,
                way.to,
                fields.number("ships", 1, mostShips()),
                launch,
                fields.number("arrival", launch, launch + longestTrip)};
    }

    Battle battle(JsonFields &fields) const
    {
        Battle battle{fields.number("turn", 1, m_turn),
                      star(fields, "star"),
                      seat(fields, "attacker"),
                      owner(fields, "defender"),
                      fields.number("attackers", 1, mostShips()),
                      fields.number("defenders", 0, mostShips())};
        battle.survivors = {fields.number("attackersLeft", 0, battle.attackers),
                            fields.number("defendersLeft", 0, battle.defenders)};
        if (battle.attacker == battle.defender)
            fields.fail(Tr::tr("a seat cannot attack itself"));
        if (battle.isCapture() == (battle.survivors.defenders > 0))
            fields.fail(Tr::tr("a battle leaves ships to exactly one side"));
        return battle;
    }

    Sighting sighting(JsonFields &fields) const
    {
        return {fields.number("turn", 1, m_turn - 1), owner(fields, "owner"),
                fields.number("ships", 0, mostShips()), production(fields)};
    }

    Traffic traffic(JsonFields &fields) const
    {
        // Standing orders launch too; but a million actions end a game.
        constexpr int mostFleets = 2'000'000;
        return {fields.number("fleets", 1, mostFleets),
                fields.integer("ships", 1, qint64{mostShips()} * m_turn)};
    }

    Conquest conquest(JsonFields &fields) const
    {
        Conquest conquest{star(fields, "star"), seat(fields, "owner")};
        if (fields.has("fought")) {
            for (const int fighter : fields.numbers("fought", 0, m_rules.players - 1))
                conquest.fought[fighter] = true;
        }
        return conquest;
    }

private:
    const Rules &m_rules;
    int m_turn;
};

/// Reads a view part by part, checking each against those before it.
class ViewReader
{
public:
    ViewReader(JsonFields &fields, const Rules &rules)
        : m_fields(fields),
          m_view{.rules = rules, .turn = fields.number("turn", 1, rules.turnLimit + 1)},
          m_parts(rules, m_view.turn)
    {}

    View read()
    {
        readSeats();
        readStars();
        if (!m_fields.status())
            return {};
        m_view.fleets = m_fields.list("fleets", [this](JsonFields &item) { return fleet(item); });
        m_view.battles =
            m_fields.list("battles", [this](JsonFields &item) { return m_parts.battle(item); });
        readRallies();
        readSightings();
        readTraffic();
        readPoints();
        checkShipCount();
        return std::move(m_view);
    }

private:
    void readSeats()
    {
        const int lastSeat = m_view.rules.players - 1;
        const bool isFogged = m_fields.flag("fog", false);
        const bool hidesOrders = m_fields.flag("secret", false);
        if (isFogged || hidesOrders) {
            const auto seat = m_fields.numberOrNull("seat", 0, lastSeat);
            m_view.viewer = seat ? Viewer::atSeat(*seat) : Viewer::bystander();
            if (isFogged != m_view.rules.fog)
                m_fields.fail(isFogged ? Tr::tr("these rules have no fog")
                                       : Tr::tr("these rules have fog"));
            if (hidesOrders != m_view.rules.isSimultaneous)
                m_fields.fail(Tr::tr("orders are 'secret' in simultaneous turns, and only there"));
        }
        m_view.toMove = m_parts.seat(m_fields, "toMove");
        if (m_view.viewer.knowsSecretsOf(m_view.toMove))
            m_view.ordersGiven = m_fields.number("orders", 0, mostOrders);
        else if (m_fields.has("orders"))
            m_fields.fail(Tr::tr("the orders of the seat to move would be hidden"));
        std::fill_n(m_view.isIn.begin(), m_view.rules.players, true);
        for (const int seat : m_fields.numbers("out", 0, lastSeat))
            m_view.isIn[seat] = false;
    }

    void readStars()
    {
        const Rules &rules = m_view.rules;
        std::vector<bool> isTaken(std::size_t(rules.width) * rules.height);
        int id = 0;
        m_view.stars = m_fields.list("stars", [&](JsonFields &item) {
            if (m_parts.star(item, "id") != id++)
                item.fail(Tr::tr("the stars must be in the order of their ids"));
            const SeenStar star{
                {item.number("x", 0, rules.width - 1), item.number("y", 0, rules.height - 1)},
                m_parts.owner(item, "owner"),
                m_parts.production(item),
                item.numberOrNull("ships", 0, m_parts.mostShips())};
            const int cell = star.place.y() * rules.width + star.place.x();
            if (isTaken[cell])
                item.fail(Tr::tr("another star is in the same cell"));
            isTaken[cell] = true;
            const bool isSeen = m_view.seesStarsOf(star.owner);
            if (star.production.has_value() != isSeen || star.ships.has_value() != isSeen)
                item.fail(
                    Tr::tr("'production' and 'ships' must be null under fog, and only there"));
            return star;
        });
        if (m_view.starCount() != rules.stars)
            m_fields.fail(Tr::tr("the number of stars must be %1, not %2")
                              .arg(rules.stars)
                              .arg(m_view.starCount()));
    }

    Fleet fleet(JsonFields &item) const
    {
        const Fleet fleet = m_parts.fleet(item);
        const int arrival =
            fleet.launch + travelTime(m_view.stars[fleet.from].place, m_view.stars[fleet.to].place);
        if (fleet.arrival != arrival)
            item.fail(Tr::tr("the fleet would arrive on turn %1, not %2")
                          .arg(arrival)
                          .arg(fleet.arrival));
        if (arrival < m_view.turn)
            item.fail(Tr::tr("the fleet was due in the past"));
        if (!m_view.seesStarsOf(fleet.owner))
            item.fail(Tr::tr("fog would hide this fleet"));
        if (fleet.launch == m_view.turn && !m_view.viewer.knowsSecretsOf(fleet.owner))
            item.fail(Tr::tr("this launch would still be secret"));
        return fleet;
    }

    void readRallies()
    {
        m_view.rallies.resize(m_view.stars.size());
        const auto rally = [this](JsonFields &item) {
            const Rally route = m_parts.rally(item);
            if (m_view.stars[route.from].owner == neutral)
                item.fail(Tr::tr("a neutral star has no standing order"));
            return route;
        };
        for (const Rally &each : m_fields.list("rallies", rally))
            m_view.rallies[each.from] = {each.to, each.keep};
    }

    void readSightings()
    {
        const auto sightingAtStar = [this](JsonFields &item) {
            return std::pair{m_parts.star(item, "star"), m_parts.sighting(item)};
        };
        for (const auto &[star, sighting] : m_fields.list("sightings", sightingAtStar))
            m_view.stars[star].sighting = sighting;
    }

    void readTraffic()
    {
        const auto trafficOfSeat = [this](JsonFields &item) {
            return std::pair{m_parts.seat(item, "seat"), m_parts.traffic(item)};
        };
        for (int seat = 0; seat < m_view.rules.players; ++seat) {
            if (m_view.seesStarsOf(seat))
                m_view.traffic[seat] = Traffic();
        }
        for (const auto &[seat, traffic] : m_fields.list("launched", trafficOfSeat)) {
            if (!m_view.traffic[seat])
                m_fields.fail(Tr::tr("fog would hide what seat %1 has launched").arg(seat));
            m_view.traffic[seat] = traffic;
        }
    }

    void readPoints()
    {
        const Rules &rules = m_view.rules;
        if (rules.hold == 0)
            return;
        m_fields.number("giant", rules.giant() + 1, rules.giant() + 1);
        const QList<int> points = m_fields.numbers("points", 0, rules.hold);
        if (points.size() != rules.players)
            m_fields.fail(Tr::tr("'points' must have a number for each seat"));
        else if (std::reduce(points.begin(), points.end()) >= m_view.turn)
            m_fields.fail(Tr::tr("there are more points than turns played"));
        else
            std::ranges::copy(points, m_view.points.begin());
    }

    void checkShipCount()
    {
        qint64 ships = 0;
        for (const SeenStar &star : m_view.stars)
            ships += star.ships.value_or(0);
        for (const Fleet &fleet : m_view.fleets)
            ships += fleet.ships;
        if (ships > m_parts.mostShips())
            m_fields.fail(Tr::tr("there are more ships than could have been built by turn %1")
                              .arg(m_view.turn));
    }

    JsonFields &m_fields;
    View m_view;
    PartReader m_parts;
};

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

QJsonObject encodeView(const View &view)
{
    QJsonArray stars;
    QJsonArray rallies;
    QJsonArray sightings;
    for (int star = 0; star < view.starCount(); ++star) {
        stars << starJson(view, star);
        if (const auto [to, keep] = view.rallies[star]; to != noStar)
            rallies << rallyJson({star, to, keep});
        if (const auto &sighting = view.stars[star].sighting)
            sightings << sightingJson(*sighting, star);
    }
    QJsonArray out;
    QJsonArray launched;
    for (int seat = 0; seat < view.rules.players; ++seat) {
        if (!view.isIn[seat])
            out << seat;
        if (const auto &traffic = view.traffic[seat]; traffic && traffic->fleets > 0)
            launched << QJsonObject{
                {"fleets", traffic->fleets}, {"seat", seat}, {"ships", traffic->ships}};
    }
    QJsonObject json{{"turn", view.turn},
                     {"toMove", view.toMove},
                     {"orders", valueOrNull(view.ordersGiven)},
                     {"stars", stars},
                     {"fleets", listJson(view.fleets, fleetJson)},
                     {"launched", launched},
                     {"rallies", rallies},
                     {"battles", listJson(view.battles, battleJson)},
                     {"sightings", sightings},
                     {"out", out}};
    if (view.rules.hold > 0) {
        json.insert("giant", view.rules.giant() + 1);
        json.insert("points",
                    listJson(std::span(view.points).first(view.rules.players), std::identity()));
    }
    if (view.viewer.knowsEverything())
        return json;
    json.insert("seat", valueOrNull(view.viewer.seat()));
    if (view.rules.fog)
        json.insert("fog", true);
    if (view.rules.isSimultaneous)
        json.insert("secret", true);
    return json;
}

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

View decodeView(JsonFields &fields, const Rules &rules)
{
    return ViewReader(fields, rules).read();
}

Event decodeEvent(JsonFields &fields, const Rules &rules)
{
    return {newsFrom(fields, PartReader(rules, rules.turnLimit)), fields.flag("fog", false),
            fields.flag("secret", false)};
}

} // namespace tf::betelgeuse
