#include "model/items/battleship/models.h"

#include "model/core/game_adapter.h"
#include "model/core/text.h"
#include "model/games/battleship/bots/knowledge.h"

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

QList<ShipRow> draftedFleet(const Draft &draft, SeatColor color)
{
    QList<ShipRow> rows = visibleFleet({draft.layout()}, color);
    for (int ship = 0; ship < rows.size(); ++ship) {
        rows[ship].isSelected = ship == draft.selected();
        rows[ship].isMisplaced = draft.isMisplaced(ship);
    }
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
        at(shot.cell) = {shot.cell, shot.answer, shot == known.shots.last()};
    for (const ShipRow &ship : fleet) {
        for (int index = 0; ship.place && ship.isAfloat == false && index < ship.length; ++index)
            at(ship.place->cell(index)).answer = Answer::Sunk;
    }
    return waters;
}

} // namespace

void Models::present(const Frame &frame)
{
    m_frame = frame;
    m_view = ViewOf<Battleship>::unwrap(*frame.view);
    if (frame.cause == Frame::Cause::NewMatch)
        m_drafts = {};
    if (const auto seat = arranger(); seat && !m_drafts.at(*seat))
        m_drafts.at(*seat).emplace(m_view.rules, m_random.next());
    refresh();

    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : EventsOf<Battleship>::unwrap(*frame.lastEvents)) {
        if (event.shot)
            emit shotFired(1 - event.seat, *event.shot);
    }
}

std::optional<int> Models::arranger() const
{
    return m_frame.awaitsHuman && m_view.isPlacing() ? m_frame.toMove : std::nullopt;
}

std::optional<int> Models::target() const
{
    return m_frame.awaitsHuman && !m_view.isPlacing() ? std::optional(1 - m_view.toMove)
                                                      : std::nullopt;
}

void Models::arrange(const std::function<void(Draft &)> &change)
{
    if (const auto seat = arranger()) {
        change(*m_drafts.at(*seat));
        refresh();
    }
}

QString Models::prompt() const
{
    if (arranger()) {
        const Status status = draft().status();
        return status ? tr("Drag ships to move them, double-click to turn them, then press Ready.")
                      : capitalized(status.error().message) + u'.';
    }
    if (m_view.rules.shots == Shots::Salvo)
        return tr("Shoot at the enemy's sea. Shots left in this salvo: %1.").arg(m_view.shotsLeft);
    if (m_view.rules.shots == Shots::AgainOnHit)
        return tr("Shoot at the enemy's sea. A hit earns another shot.");
    return tr("Shoot at a cell of the enemy's sea.");
}

void Models::refresh()
{
    fillSide(0);
    fillSide(1);
    players.setRows({playerRow(0), playerRow(1)});
    emit refreshed();
}

void Models::fillSide(int seat)
{
    const Sea &sea = m_view.seas.at(seat);
    const SeatColor color = m_frame.seats[seat].color;
    const Knowledge known(m_view.rules, sea.shots);
    QList<ShipRow> fleet = sea.ships.empty() ? hiddenFleet(known, color) : visibleFleet(sea, color);
    if (arranger() == seat)
        fleet = draftedFleet(draft(), color);
    fleets.at(seat).setRows(fleet);
    const bool isHunted = sea.ships.empty() && !m_view.isPlacing();
    seas.at(seat).setCells({m_view.rules.width, m_view.rules.height},
                           watersOf(known, fleet, isHunted, target() == seat));
}

PlayerRow Models::playerRow(int seat) const
{
    const Seat &player = m_frame.seats[seat];
    const Sea &enemy = m_view.seas.at(1 - seat);
    const bool isOwn = m_frame.viewer.seat() == seat;
    return {player,
            m_frame.toMove == seat,
            isOwn ? tr("Your sea") : tr("%1's sea").arg(player.name),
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
