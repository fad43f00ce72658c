#include "model/items/evopawness/models.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/rules/wording.h"

#include <algorithm>

namespace tf::evopawness {
namespace {

const std::vector<Event> &lastEventsOf(const Frame &frame)
{
    static const std::vector<Event> none;
    return frame.lastEvents ? EventsOf<EvoPawness>::unwrap(*frame.lastEvents) : none;
}

} // namespace

void Models::present(const Frame &frame)
{
    m_frame = frame;
    m_view = ViewOf<EvoPawness>::unwrap(*frame.view);
    m_playable = frame.awaitsHuman ? m_view.board.legalActions(m_view.rules) : ActionList();
    fillPieces();
    fillPlayers();
    fillCountdowns();
    fillBoard();
    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : lastEventsOf(frame))
        emit happened(event);
}

std::optional<int> Models::rowAt(Square square) const
{
    for (int row = 0; row < pieces.rowCount(); ++row) {
        if (pieces.at(row).piece.square == square)
            return row;
    }
    return std::nullopt;
}

Cell Models::cellAt(Square square) const
{
    return square == Square::None ? Cell() : board.at(placeOf(square));
}

PieceRow Models::pieceRow(int number) const
{
    const Piece &piece = m_view.board.pieces[number];
    PieceRow row{.piece = piece, .color = m_frame.seats[piece.seat].color, .number = number};
    for (const Action action : m_playable) {
        if (piece.isAlive() && action.from == piece.square)
            (action.to == Square::None ? row.canGrow : row.canBeMoved) = true;
    }
    return row;
}

Cell Models::describe(Square square) const
{
    const auto &[rules, position] = m_view;
    Cell cell{.square = square, .rune = position.runeAt(square)};
    if (position.pieceAt(square))
        cell.occupant = pieceRow(position.indexAt(square));
    if (cell.rune && cell.rune != Bonus::Unknown) {
        const std::array gains{rules.runeBonus.hp, rules.runeBonus.atk, rules.runeBonus.step};
        cell.runeGain = gains.at(std::size_t(*cell.rune));
    }
    cell.hasKingUnderAttack = m_frame.toMove && cell.occupant
                              && cell.occupant->piece.kind == Kind::King
                              && position.attackerOf(cell.occupant->piece);
    cell.isRuneSpot =
        rules.runes == RuneMode::Fixed && std::ranges::count(fixedRunes, square, &Rune::square) > 0;
    if (const auto &events = lastEventsOf(m_frame); !events.empty()) {
        const Event &deed = events.front();
        cell.isInLastAction = square == deed.before.square || square == deed.after.square
                              || square == deed.attacker.square;
    }
    return cell;
}

void Models::fillPieces()
{
    QList<PieceRow> living;
    std::array<QList<PieceRow>, 2> dead;
    for (int number = 0; number < pieceCount; ++number) {
        const PieceRow row = pieceRow(number);
        (row.piece.isAlive() ? living : dead.at(row.piece.seat)) << row;
    }
    pieces.setRows(living);
    for (const int seat : {black, white})
        fallen.at(seat).setRows(dead.at(seat));
}

void Models::fillPlayers()
{
    const Rules &rules = m_view.rules;
    QList<PlayerRow> rows;
    for (const int seat : {black, white}) {
        const QList<PlayerRow::Cost> costs{{tr("Activate"), rules.costToActivate(seat)},
                                           {tr("Evolve"), rules.costToBecome(Kind::Knight, seat)},
                                           {tr("Queen"), rules.costToBecome(Kind::Queen, seat)}};
        perks.at(seat).setRows(perkRows(rules.perks.at(seat)));
        rows << PlayerRow{m_frame.seats[seat],     sideName(seat), m_frame.toMove == seat,
                          m_view.board.mana[seat], rules.manaMax,  costs};
    }
    players.setRows(rows);
}

void Models::fillCountdowns()
{
    const auto &[rules, position] = m_view;
    QList<Countdown> rows;
    const int untilWave = rules.runePeriod - position.turn % rules.runePeriod;
    if (m_frame.toMove && rules.runes != RuneMode::Off
        && rules.isSupplied(position.turn + untilWave))
        rows << Countdown{tr("New runes"), untilWave, rules.runePeriod};
    const Countdown quiet{tr("Draw if no attack"), rules.quietLimit - position.quiet,
                          rules.quietLimit};
    const Countdown limit{tr("Draw"), rules.turnLimit + 1 - position.turn, rules.turnLimit};
    const Countdown draw = quiet.turnsLeft < limit.turnsLeft ? quiet : limit;
    const Countdown supplies{tr("Supplies end"), rules.supplyTurns - position.turn,
                             rules.supplyTurns};
    if (m_frame.toMove)
        rows << (supplies.turnsLeft > 0 && supplies.turnsLeft < draw.turnsLeft ? supplies : draw);
    countdowns.setRows(rows);
}

void Models::fillBoard()
{
    QList<Cell> cells;
    QList<Rune> lying;
    for (int square = 0; square < squareCount; ++square) {
        cells << describe(Square(square));
        if (const auto rune = cells.last().rune)
            lying << Rune{Square(square), *rune};
    }
    board.setCells({boardSize, boardSize}, cells);
    runes.setRows(lying);
}

} // namespace tf::evopawness
