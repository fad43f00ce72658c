#include "model/games/betelgeuse/rules/codec.h"
#include "model/games/betelgeuse/rules/part_codec.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace tf::betelgeuse {
namespace {

QJsonObject starJson(const View &view, int index, bool hasDefence)
{
    const SeenStar &star = view.stars[index];
    QJsonObject json{{"id", index + 1},
                     {"x", star.place.x()},
                     {"y", star.place.y()},
                     {"owner", ownerJson(star.owner)},
                     {"production", valueOrNull(star.production)},
                     {"ships", valueOrNull(star.ships)}};
    if (hasDefence)
        json.insert("defence", star.defence);
    if (view.rules.growth > 0)
        json.insert("grown", star.isInSight() ? star.grown : QJsonValue());
    return json;
}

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
        if (m_view.shipsInSight() > m_parts.mostShips())
            m_fields.fail(tooManyShips().message);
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
            const SeenStar star = m_parts.seenStar(item);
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
        // One that was under way before the game began may have come any part of the way.
        if (fleet.launch > 0 ? fleet.arrival != arrival : fleet.arrival > arrival)
            item.fail(Tr::tr("the fleet would arrive on turn %1, not %2")
                          .arg(arrival)
                          .arg(fleet.arrival));
        if (fleet.arrival < m_view.turn)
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

    JsonFields &m_fields;
    View m_view;
    PartReader m_parts;
};

} // namespace

QJsonObject encodeView(const View &view)
{
    QJsonArray stars;
    QJsonArray rallies;
    QJsonArray sightings;
    const bool defencesDiffer = view.defencesDiffer();
    for (int star = 0; star < view.starCount(); ++star) {
        stars << starJson(view, star, defencesDiffer);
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

View decodeView(JsonFields &fields, const Rules &rules)
{
    return ViewReader(fields, rules).read();
}

} // namespace tf::betelgeuse
