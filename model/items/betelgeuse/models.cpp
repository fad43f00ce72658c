#include "model/items/betelgeuse/models.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/items/betelgeuse/report.h"

#include <algorithm>
#include <map>

namespace tf::betelgeuse {

using Certainty = Figure::Certainty;

namespace {

void sumConvoys(QList<FleetRow> &rows)
{
    std::map<std::array<int, 4>, std::pair<int, const FleetRow *>> convoys;
    for (FleetRow &row : rows) {
        auto &[ships, leader] = convoys[row.convoy()];
        ships += row.fleet.ships;
        leader = &row;
    }
    for (FleetRow &row : rows) {
        const auto [ships, leader] = convoys[row.convoy()];
        row.convoyShips = ships;
        row.leadsConvoy = leader == &row;
    }
}

} // namespace

Models::Models()
{
    sortedFleets.setSourceModel(&fleets);
}

void Models::present(const Frame &frame)
{
    m_frame = frame;
    m_view = ViewOf<Betelgeuse>::unwrap(*frame.view);
    m_intelligence = Intelligence(m_view, past());

    // Fleets name stars, so none of the last map's may outlive its stars.
    if (frame.cause == Frame::Cause::NewMatch)
        fleets.setRows({});
    stars.setRows(starRows());
    fleets.setRows(fleetRows());
    rallies.setRows(rallyRows());
    standings.setRows(standingRows());
    report.setRows(reportRows(*this));
    countdowns.setRows(frame.outcome ? QList<Countdown>() : countdownRows());
    emit refreshed(frame.cause);
    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : EventsOf<Betelgeuse>::unwrap(*frame.lastEvents))
        emit happened(event);
}

std::optional<Seat> Models::seatOf(int owner) const
{
    return owner == neutral ? std::nullopt : std::optional(m_frame.seats[owner]);
}

std::optional<int> Models::you() const
{
    if (const auto seat = m_frame.viewer.seat())
        return seat;
    if (m_frame.awaitsHuman)
        return m_frame.toMove;
    const QList<int> seats = humans();
    return seats.size() == 1 ? std::optional(seats.first()) : std::nullopt;
}

std::span<const HistoryEntry> Models::past() const
{
    return m_history ? m_history->entriesUpTo(m_frame.step) : std::span<const HistoryEntry>();
}

QList<int> Models::humans() const
{
    QList<int> seats;
    for (int seat = 0; seat < m_frame.seats.size(); ++seat) {
        if (m_frame.seats[seat].player.isHuman())
            seats << seat;
    }
    return seats;
}

QList<StarRow> Models::starRows() const
{
    QList<StarRow> rows;
    const bool defencesDiffer = m_view.defencesDiffer();
    for (int index = 0; index < m_view.starCount(); ++index) {
        rows << starRow(index);
        if (defencesDiffer)
            rows.last().defence = m_view.stars[index].defence;
    }
    std::vector<Fleet> bySoonest = m_view.fleets;
    std::ranges::stable_sort(bySoonest, {}, &Fleet::arrival);
    for (const Fleet &fleet : bySoonest)
        addInbound(rows[fleet.to], fleet);
    for (const Battle &battle : m_view.battles)
        rows[battle.star].sawBattle = battle.turn == m_view.turn - 1;
    return rows;
}

StarRow Models::starRow(int index) const
{
    const Star &star = believed().stars[index];
    StarRow row{.index = index,
                .place = star.place,
                .owner = seatOf(star.owner),
                .production = {star.production},
                .yield = {star.yield(m_view.rules)},
                .garrison = {star.ships},
                .walls = wallsOf(star.defence, m_view.rules),
                .grown = {star.grown},
                .growthLimit = star.owner == neutral ? 0 : m_view.rules.growth,
                .rally = m_view.rallies[index],
                .isGiant = index == m_view.rules.giant(),
                .takesOrders = mayOrder() && star.owner == m_view.toMove};
    if (star.owner == you() && !m_frame.outcome)
        row.threat = Prospect(believed(), m_view.rules, m_view.rallies, index, star.owner).threat();
    if (!m_view.stars[index].isInSight())
        markEstimates(row);
    return row;
}

void Models::markEstimates(StarRow &row) const
{
    row.garrison.certainty =
        m_intelligence.isGuess(row.index) ? Certainty::Guessed : Certainty::Estimated;
    // A neutral star that nobody is known to have touched is reckoned from the rules alone.
    if (const int news = m_intelligence.newsTurn(row.index); news > 0 || row.owner)
        row.age = turn() - news;
    row.grown.certainty = row.growthLimit > 0 ? Certainty::Estimated : Certainty::Known;
    const bool wasOwned = m_view.stars[row.index].sighting.value_or(Sighting()).production > 0;
    row.production.certainty = row.yield.certainty =
        wasOwned ? row.grown.certainty : Certainty::Unknown;
}

/// Fleets are added in the order of their arrival.
void Models::addInbound(StarRow &row, const Fleet &fleet) const
{
    const Seat &owner = m_frame.seats[fleet.owner];
    const int wait = fleet.arrival - turn() + 1;
    const auto known = std::ranges::find(row.inbound, owner, &Inbound::owner);
    if (known == row.inbound.end()) {
        row.inbound << Inbound{owner, fleet.ships, wait, wait, row.owner != owner};
    } else {
        known->ships += fleet.ships;
        known->lastWait = wait;
    }
}

QList<FleetRow> Models::fleetRows() const
{
    QList<FleetRow> rows;
    for (const Fleet &fleet : m_view.fleets) {
        const auto &threat = stars.at(fleet.to).threat;
        rows << FleetRow{.fleet = fleet,
                         .owner = m_frame.seats[fleet.owner],
                         .isThreat =
                             threat && fleet.owner != you() && fleet.arrival <= threat->turn,
                         .isAttack = m_view.stars[fleet.to].owner != fleet.owner};
    }
    sumConvoys(rows);
    int number = 0;
    for (const int place : mayOrder() ? m_view.freshLaunches() : std::vector<int>())
        rows[place].launchNumber = number++;
    return rows;
}

QList<RallyRow> Models::rallyRows() const
{
    QList<RallyRow> rows;
    for (const StarRow &star : stars.rows()) {
        if (star.owner && star.rally.to != noStar)
            rows << RallyRow{star.index, star.rally, *star.owner};
    }
    return rows;
}

QList<StandingRow> Models::standingRows() const
{
    const auto all = believed().standings();
    const QList<int> leaders = leadersOf(all, m_view.isIn);
    const int giant = m_view.rules.giant();
    QList<StandingRow> rows;
    for (int seat = 0; seat < m_frame.seats.size(); ++seat) {
        const bool isKnown = m_view.seesStarsOf(seat);
        rows << StandingRow{
            m_frame.seats[seat],
            all[seat].stars,
            {all[seat].production, isKnown ? Certainty::Known : Certainty::Estimated},
            {isKnown ? all[seat].ships : 0, isKnown ? Certainty::Known : Certainty::Unknown},
            m_view.isIn[seat],
            leaders == QList{seat},
            humans().size() == 1 && you() == seat,
            m_view.points[seat],
            giant != noStar && m_view.stars[giant].owner == seat};
    }
    return rows;
}

QString Models::verdict() const
{
    if (m_frame.outcome)
        return {};
    const QList<int> leaders = leadersOf(believed().standings(), m_view.isIn);
    const bool isKnown = !m_view.isFogged();
    if (leaders.size() != 1)
        return isKnown ? Tr::tr("At the limit, this would be a draw.")
                       : Tr::tr("At the limit, too close to call.");
    const QString text = isKnown ? Tr::tr("At the limit, %1 would win.")
                                 : Tr::tr("At the limit, %1 may win (estimate).");
    return text.arg(m_frame.seats[leaders.first()].name);
}

QList<Countdown> Models::countdownRows() const
{
    const Rules &rules = m_view.rules;
    const int turn = m_view.turn;
    return {{Tr::tr("Production"), rules.productionCycle - (turn - 1) % rules.productionCycle,
             rules.productionCycle},
            {Tr::tr("Turn %1 of %2").arg(turn).arg(rules.turnLimit), rules.turnLimit + 1 - turn,
             rules.turnLimit, Tr::tr("%1 left").arg(rules.turnLimit + 1 - turn)}};
}

} // namespace tf::betelgeuse
