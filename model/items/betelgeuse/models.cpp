#include "model/items/betelgeuse/models.h"

#include "model/core/game_adapter.h"
#include "model/core/text.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/belief.h"

namespace tf::betelgeuse {

using Certainty = Figure::Certainty;

Models::Models()
{
    sortedFleets.setSourceModel(&fleets);
}

void Models::present(const Frame &frame)
{
    m_frame = frame;
    m_view = ViewOf<Betelgeuse>::unwrap(*frame.view);
    m_believed = believedSky(m_view);

    // Fleets name stars, so none of the last map's may outlive its stars.
    if (frame.cause == Frame::Cause::NewMatch)
        fleets.setRows({});
    stars.setRows(starRows());
    fleets.setRows(fleetRows());
    standings.setRows(standingRows());
    report.setRows(reportRows());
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

QList<StarRow> Models::starRows() const
{
    QList<StarRow> rows;
    for (int index = 0; index < m_believed.starCount(); ++index)
        rows << starRow(index);
    for (const Battle &battle : m_view.battles)
        rows[battle.star].sawBattle = battle.turn == m_believed.turn - 1;
    return rows;
}

StarRow Models::starRow(int index) const
{
    const Star &star = m_believed.stars[index];
    StarRow row{.index = index,
                .place = star.place,
                .owner = seatOf(star.owner),
                .production = {star.production},
                .yield = {star.yield()},
                .garrison = {star.ships},
                .rallyGoal = m_view.rallies[index].to,
                .takesOrders = mayOrder() && star.owner == m_view.toMove};
    if (m_view.stars[index].isInSight())
        return row;
    const Sighting sighting = m_view.stars[index].sighting.value_or(Sighting());
    row.seenOnTurn = sighting.turn;
    row.garrison.certainty =
        hasEvidenceOf(m_view, index) ? Certainty::Estimated : Certainty::Unknown;
    row.production.certainty = row.yield.certainty =
        sighting.production ? Certainty::Known : Certainty::Unknown;
    return row;
}

QList<FleetRow> Models::fleetRows() const
{
    QList<FleetRow> rows;
    for (const Fleet &fleet : m_view.fleets)
        rows << FleetRow{fleet, m_frame.seats[fleet.owner]};
    int number = 0;
    for (const int place : mayOrder() ? m_view.freshLaunches() : std::vector<int>())
        rows[place].launchNumber = number++;
    return rows;
}

QList<StandingRow> Models::standingRows() const
{
    const auto all = m_believed.standings();
    const QList<int> leaders = leadersOf(all, m_view.isIn);
    QList<int> humans;
    for (int seat = 0; seat < m_frame.seats.size(); ++seat) {
        if (m_frame.seats[seat].player.isHuman())
            humans << seat;
    }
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
            humans == QList{seat}};
    }
    return rows;
}

QString Models::verdict() const
{
    if (m_frame.outcome)
        return {};
    const QList<int> leaders = leadersOf(m_believed.standings(), m_view.isIn);
    const bool isKnown = !m_view.isFogged();
    if (leaders.size() != 1)
        return isKnown ? Tr::tr("At the limit, this would be a draw.")
                       : Tr::tr("At the limit, this looks too close to call.");
    const QString text = isKnown ? Tr::tr("At the limit, %1 would win.")
                                 : Tr::tr("At the limit, %1 would win, by estimate.");
    return text.arg(m_frame.seats[leaders.first()].name);
}

QList<ReportRow> Models::reportRows() const
{
    QList<ReportRow> rows;
    for (const Battle &battle : m_view.battles) {
        const QString attacker = m_frame.seats[battle.attacker].name;
        const QString headline = battle.isCapture() ? Tr::tr("Turn %1: %2 takes star %3")
                                                    : Tr::tr("Turn %1: star %3 repels %2");
        const QString losses = Tr::tr("Attack lost %1 of %2, defence %3 of %4")
                                   .arg(battle.attackers - battle.survivors.attackers)
                                   .arg(battle.attackers)
                                   .arg(battle.defenders - battle.survivors.defenders)
                                   .arg(battle.defenders);
        rows.prepend(
            {battle.turn, battle.star,
             seatOf(battle.isCapture() ? battle.attacker : battle.defender),
             headline.arg(QString::number(battle.turn), attacker, QString::number(battle.star + 1)),
             losses, battle.turn == m_believed.turn - 1});
    }
    return rows;
}

QList<Countdown> Models::countdownRows() const
{
    const Rules &rules = m_view.rules;
    const int turn = m_believed.turn;
    return {{Tr::tr("Production"), rules.productionCycle - (turn - 1) % rules.productionCycle,
             rules.productionCycle},
            {Tr::tr("Turn %1 of %2").arg(turn).arg(rules.turnLimit), rules.turnLimit + 1 - turn,
             rules.turnLimit, Tr::tr("%1 left").arg(rules.turnLimit + 1 - turn)}};
}

} // namespace tf::betelgeuse
