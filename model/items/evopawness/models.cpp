#include "model/items/evopawness/models.h"

#include "model/core/game_adapter.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/wording.h"
#include "model/items/evopawness/choices.h"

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
    // A piece being studied stays selected while a bot plays.
    const bool keepsSelection = frame.cause == Frame::Cause::Action && !m_frame.awaitsHuman;
    m_frame = frame;
    m_view = ViewOf<EvoPawness>::unwrap(*frame.view);
    m_playable = frame.awaitsHuman ? m_view.board.legalActions(m_view.rules) : ActionList();
    if (!keepsSelection || selected() == Square::None)
        m_selected = -1;

    QList<PieceRow> rows;
    for (const Piece &piece : m_view.board.pieces)
        rows << rowOf(piece);
    pieces.setRows(rows);
    fillPlayers();
    fillCountdowns();
    fillBoard();
    fillInspector();
    emit selectionChanged();
    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : lastEventsOf(frame))
        emit happened(event);
}

void Models::select(Square square)
{
    m_selected = m_view.board.pieceAt(square) ? m_view.board.indexAt(square) : -1;
    fillBoard();
    fillInspector();
    emit selectionChanged();
}

void Models::pointAt(Square square)
{
    m_pointed = square;
    fillInspector();
}

Square Models::selected() const
{
    return m_selected < 0 ? Square::None : m_view.board.pieces[m_selected].square;
}

QString Models::prompt() const
{
    const Piece *piece = m_view.board.pieceAt(selected());
    const PieceRow row = piece ? rowOf(*piece) : PieceRow();
    if (row.canBeMoved && row.canGrow)
        return tr("Click a dot to move, a target to attack, or the arrow to evolve.");
    if (row.canBeMoved)
        return tr("Click a dot to move or a target to attack.");
    if (row.canGrow)
        return piece->isActive ? tr("Click the arrow to evolve.")
                               : tr("Click it again to activate it.");
    if (std::ranges::all_of(m_playable,
                            [](Action each) { return each.type == Action::Type::Activate; }))
        return tr("Click a sleeping soldier to activate it.");
    return tr("Pick a piece to move, attack, activate or evolve.");
}

QString Models::preview(Action action) const
{
    return previewText(action, m_view.board);
}

QString Models::refusalAt(Square square) const
{
    const Piece *other = m_view.board.pieceAt(square);
    const bool isAttack = other && other->seat != m_view.board.toMove();
    const Action action =
        isAttack ? Action::attack(selected(), square) : Action::move(selected(), square);
    const Status status = checkAction(m_view.board, m_view.rules, action);
    return status ? QString() : status.error().message;
}

PieceRow Models::rowOf(const Piece &piece) const
{
    PieceRow row{piece, m_frame.seats[piece.seat].color};
    for (const Action action : m_playable) {
        if (piece.isAlive() && action.from == piece.square)
            (action.to == Square::None ? row.canGrow : row.canBeMoved) = true;
    }
    return row;
}

Cell Models::cellAt(Square square) const
{
    const auto &[rules, table] = m_view;
    Cell cell{.square = square, .rune = table.runeAt(square)};
    if (const Piece *piece = table.pieceAt(square))
        cell.occupant = rowOf(*piece);
    if (cell.rune && cell.rune != Bonus::Unknown) {
        const std::array gains{rules.runeBonus.hp, rules.runeBonus.atk, rules.runeBonus.step};
        cell.runeGain = gains.at(std::size_t(*cell.rune));
    }
    cell.isRuneSpot =
        rules.runes == RuneMode::Fixed && std::ranges::count(fixedRunes, square, &Rune::square) > 0;
    if (const auto &events = lastEventsOf(m_frame); !events.empty()) {
        const Event &deed = events.front();
        cell.isInLastAction = square == deed.before.square || square == deed.after.square
                              || square == deed.attacker.square;
    }
    markSelection(cell);
    return cell;
}

void Models::markSelection(Cell &cell) const
{
    const Piece *piece = m_view.board.pieceAt(selected());
    if (!piece)
        return;
    cell.isSelected = cell.square == piece->square;
    cell.isInReach = piece->isActive && reachOf(*piece).contains(cell.square);
    for (const Action action : m_playable) {
        if (action.from == piece->square && action.to == cell.square)
            cell.action = action;
    }
    if (cell.action && cell.occupant) {
        cell.damage = piece->figures.atk;
        cell.kills = cell.damage >= cell.occupant->piece.figures.hp;
    }
}

QString Models::reasonToWait(const Piece &piece) const
{
    if (m_frame.isLookingBack)
        return tr("You are looking back");
    if (!m_frame.toMove)
        return tr("The game is over");
    if (m_frame.toMove != piece.seat)
        return tr("Not %1's turn").arg(sideName(piece.seat));
    return m_frame.awaitsHuman ? QString() : tr("A bot plays %1").arg(sideName(piece.seat));
}

void Models::fillPlayers()
{
    const Rules &rules = m_view.rules;
    const QList<PlayerRow::Cost> costs{{tr("Activate"), rules.activateCost},
                                       {tr("Evolve"), rules.evolveCost},
                                       {tr("Queen"), rules.queenCost}};
    QList<PlayerRow> rows;
    for (const int seat : {black, white}) {
        rows << PlayerRow{m_frame.seats[seat],     sideName(seat), m_frame.toMove == seat,
                          m_view.board.mana[seat], rules.manaMax,  costs};
    }
    players.setRows(rows);
}

void Models::fillCountdowns()
{
    const auto &[rules, table] = m_view;
    QList<Countdown> rows;
    if (m_frame.toMove && rules.runes != RuneMode::Off)
        rows << Countdown{tr("New runes"), rules.runePeriod - table.turn % rules.runePeriod,
                          rules.runePeriod};
    const Countdown quiet{tr("Draw if no attack"), rules.quietLimit - table.quiet,
                          rules.quietLimit};
    const Countdown limit{tr("Draw"), rules.turnLimit + 1 - table.turn, rules.turnLimit};
    if (m_frame.toMove)
        rows << (quiet.turnsLeft < limit.turnsLeft ? quiet : limit);
    countdowns.setRows(rows);
}

void Models::fillBoard()
{
    QList<Cell> cells;
    for (int square = 0; square < squareCount; ++square)
        cells << cellAt(Square(square));
    board.setCells({boardSize, boardSize}, cells);
}

void Models::fillInspector()
{
    const Piece *piece = m_view.board.pieceAt(m_selected >= 0 ? selected() : m_pointed);
    inspected.setRows(piece ? QList{rowOf(*piece)} : QList<PieceRow>());
    choices.setRows(piece ? choicesFor(rowOf(*piece), m_view, reasonToWait(*piece))
                          : QList<Choice>());
}

} // namespace tf::evopawness
