#include "model/items/battleship/models.h"

#include "model/core/game_adapter.h"
#include "model/games/battleship/bots/knowledge.h"
#include "model/games/battleship/rules/notation.h"

#include <algorithm>

namespace tf::battleship {
namespace {

QList<ShipRow> visibleFleet(const Sea &sea, SeatColor color)
{
    QList<ShipRow> rows;
    for (const Ship &ship : sea.ships) {
        quint32 damage = 0;
        for (int index = 0; index < ship.length; ++index)
            damage |= sea.shotCells.contains(ship.cell(index)) ? 1U << index : 0;
        rows << ShipRow{ship.length, color, ship, damage, sea.damageOf(ship) < ship.length};
    }
    return rows;
}

QList<ShipRow> hiddenFleet(const Knowledge &known, SeatColor color)
{
    QList<ShipRow> rows;
    for (const int length : known.rules.ships)
        rows << ShipRow{.length = length,
                        .color = color,
                        .isAfloat = known.rules.announceSunk ? std::optional(true) : std::nullopt};
    for (const Shot &shot : known.shots) {
        if (shot.answer != Answer::Sunk)
            continue;
        ShipRow &row = *std::ranges::find_if(rows, [&](const ShipRow &each) {
            return each.length == shot.length && *each.isAfloat;
        });
        row.isAfloat = false;
        row.damage = (1U << row.length) - 1;
        for (const Ship &wreck : known.wrecks) {
            if (wreck.rect().contains(shot.cell))
                row.place = wreck;
        }
    }
    return rows;
}

QList<ShipRow> unplacedFleet(const Layout &layout, const Rules &rules, SeatColor color)
{
    QList<ShipRow> rows = visibleFleet({layout}, color);
    for (int ship = 0; ship < rows.size(); ++ship)
        rows[ship].isMisplaced = !checkShip(layout, ship, rules);
    return rows;
}

QList<Water> watersOf(const Knowledge &known, const QList<ShipRow> &fleet, bool showsRuledOut,
                      bool isTarget)
{
    QList<Water> waters;
    for (const Cell cell : cellsOf(known.rules))
        waters << Water{.cell = cell, .isRuledOut = showsRuledOut, .canBeShot = isTarget};
    const auto at = [&](Cell cell) -> Water & {
        return waters[cell.y() * known.rules.width + cell.x()];
    };
    for (const Cell cell : known.candidates())
        at(cell).isRuledOut = false;
    for (const Shot &shot : known.shots)
        at(shot.cell) = {shot.cell, shot.answer};
    for (const ShipRow &ship : fleet) {
        for (int index = 0; ship.place && ship.isAfloat == false && index < ship.length; ++index)
            at(ship.place->cell(index)).answer = Answer::Sunk;
    }
    return waters;
}

} // namespace

std::optional<int> arrangerOf(const Frame &frame)
{
    const bool isArranging =
        frame.awaitsHuman && ViewOf<Battleship>::unwrap(*frame.view).isPlacing();
    return isArranging ? frame.toMove : std::nullopt;
}

void Models::present(const Frame &frame, const Layout &unplaced)
{
    m_frame = frame;
    m_view = ViewOf<Battleship>::unwrap(*frame.view);
    fillSide(0, unplaced);
    fillSide(1, unplaced);
    players.setRows({playerRow(0), playerRow(1)});
    emit refreshed();

    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : EventsOf<Battleship>::unwrap(*frame.lastEvents)) {
        if (event.shot)
            emit shotFired(1 - event.seat, *event.shot);
    }
}

void Models::showUnplaced(const Layout &unplaced)
{
    if (const auto seat = arranger())
        fillSide(*seat, unplaced);
}

std::optional<int> Models::puzzleSea() const
{
    return m_isPuzzle ? std::optional(1 - m_view.seat) : std::nullopt;
}

std::optional<int> Models::target() const
{
    return m_frame.awaitsHuman && !m_view.isPlacing() ? std::optional(1 - m_view.toMove)
                                                      : std::nullopt;
}

void Models::fillSide(int seat, const Layout &unplaced)
{
    const Sea &sea = m_view.seas.at(seat);
    const SeatColor color = m_frame.seats[seat].color;
    const Knowledge known(m_view.rules, sea.shots);
    QList<ShipRow> fleet = sea.ships.empty() ? hiddenFleet(known, color) : visibleFleet(sea, color);
    if (arranger() == seat && !unplaced.empty())
        fleet = unplacedFleet(unplaced, m_view.rules, color);
    for (int ship = 0; ship < fleet.size(); ++ship)
        fleet[ship].number = ship;
    fleets.at(seat).setRows(fleet);
    const bool isHunted = sea.ships.empty() && !m_view.isPlacing();
    seas.at(seat).setCells({m_view.rules.width, m_view.rules.height},
                           watersOf(known, fleet, isHunted, target() == seat));

    // A puzzle's own shots come in no order that matters.
    const bool marksLast = !m_isPuzzle || m_frame.step > 0;
    QList<ShotRow> fired;
    for (const Shot &shot : sea.shots)
        fired << ShotRow{shot.cell, *seas.at(seat).at(shot.cell).answer,
                         marksLast && shot == sea.shots.last()};
    shots.at(seat).setRows(fired);
}

PlayerRow Models::playerRow(int seat) const
{
    const Seat &player = m_frame.seats[seat];
    const Sea &enemy = m_view.seas.at(1 - seat);
    const bool isOwn = m_frame.viewer.seat() == seat;
    return {player,
            m_frame.toMove == seat,
            isOwn        ? tr("Your sea")
            : m_isPuzzle ? tr("The hidden fleet")
                         : tr("%1's sea").arg(player.name),
            fleetState(seat),
            int(enemy.shots.size()),
            enemy.hits()};
}

QString Models::fleetState(int seat) const
{
    const auto &ships = fleets.at(seat).rows();
    if (!ships.first().isAfloat.has_value())
        return tr("Damage taken: %1 of %n cell(s)", nullptr, m_view.rules.shipCells())
            .arg(m_view.seas.at(seat).hits());
    return tr("Ships afloat: %1 of %2")
        .arg(std::ranges::count(ships, true, &ShipRow::isAfloat))
        .arg(ships.size());
}

} // namespace tf::battleship
