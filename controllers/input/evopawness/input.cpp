#include "controllers/input/evopawness/input.h"

#include "controllers/input/evopawness/choices.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/refusal.h"
#include "model/games/evopawness/rules/wording.h"

#include <algorithm>

namespace tf::evopawness {

Input::Input(Models &models) : selection(models.pieces), m_models(models)
{
    connect(&selection, &RowSelection::selectionChanged, this, &Input::followSelection);
}

QString Input::prompt() const
{
    const Board &board = m_models.view().board;
    if (const Piece *attacker =
            selectedPiece() ? nullptr : board.attackerOf(board.king(board.toMove())))
        return tr("The %1 on %2 is attacking your king, for %3.")
            .arg(kindName(attacker->kind), squareName(attacker->square))
            .arg(board.blowOf(*attacker, board.king(board.toMove())));
    const PieceRow row = selectedPiece().value_or(PieceRow());
    if (row.canBeMoved && row.canGrow)
        return tr("Click a dot to move, a target to attack, or the arrow to evolve.");
    if (row.canBeMoved)
        return tr("Click a dot to move or a target to attack.");
    if (row.canGrow)
        return row.piece.isActive ? tr("Click the arrow to evolve.")
                                  : tr("Click it again to activate it.");
    if (std::ranges::all_of(m_models.playable(),
                            [](Action each) { return each.type == Action::Type::Activate; }))
        return tr("Click a sleeping soldier to activate it.");
    return tr("Pick a piece to move, attack, activate or evolve.");
}

Square Input::selected() const
{
    const auto row = selectedPiece();
    return row ? row->piece.square : Square::None;
}

Target Input::targetAt(Square square) const
{
    const auto found = std::ranges::find(targets.rows(), square, &Target::square);
    return found == targets.rows().end() ? Target() : *found;
}

bool Input::isPlayable(Square square) const
{
    const auto occupant = m_models.cellAt(square).occupant;
    return targetAt(square).action || (occupant && (occupant->canBeMoved || occupant->canGrow));
}

QString Input::textOf(Square square) const
{
    QStringList parts{m_models.cellAt(square).text(),
                      square == selected() ? tr("Selected") : targetAt(square).text()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Input::preview(Action action) const
{
    return previewText(action, m_models.view().board);
}

void Input::select(Square square)
{
    m_hold.reset();
    selection.selectRow(m_models.rowAt(square));
}

void Input::choose(Action action)
{
    emit actionProposed(actionText(action));
}

void Input::pointAt(Square square)
{
    setPointed(square, false);
}

void Input::press(Square square, bool isOnGrowButton)
{
    if (const auto action = targetAt(square).action) {
        choose(*action);
        return;
    }
    const bool wasSelected = square == selected();
    select(square);
    if (const auto row = selectedPiece())
        m_hold = Hold{wasSelected || (isOnGrowButton && row->canGrow && row->piece.isActive)};
}

bool Input::drag()
{
    if (m_hold)
        m_hold->isDrag = selectedPiece()->canBeMoved;
    return m_hold && m_hold->isDrag;
}

void Input::release(Square square)
{
    if (m_hold && m_hold->isDrag)
        drop(square);
    else if (m_hold)
        finishClick(false);
}

void Input::moveCursor(Square square)
{
    setPointed(square, true);
}

void Input::confirm()
{
    moveCursor(m_cursor);
    press(m_cursor);
    if (m_hold)
        finishClick(true);
}

void Input::follow(const Frame &frame)
{
    // A piece being studied stays selected while a bot plays.
    if (frame.cause != Frame::Cause::Action || m_models.frame().awaitsHuman)
        selection.clearSelection();
    m_models.present(frame);
    followSelection();
}

void Input::followSelection()
{
    m_hold.reset();
    fillTargets();
    fillInspector();
    emit changed();
}

void Input::setPointed(Square square, bool isByKeyboard)
{
    m_pointed = square;
    m_showsCursor = isByKeyboard;
    if (square != Square::None)
        m_cursor = square;
    fillTargets();
    fillInspector();
    emit pointerMoved();
}

void Input::finishClick(bool isByKeyboard)
{
    const bool asksToGrow = std::exchange(m_hold, std::nullopt)->asksToGrow;
    const PieceRow row = *selectedPiece();
    if (asksToGrow && row.canGrow && !row.piece.isActive)
        choose(Action::activate(row.piece.square));
    else if (asksToGrow || (row.canGrow && !row.canBeMoved))
        emit growthRequested(row.piece.square, isByKeyboard);
}

void Input::drop(Square square)
{
    m_hold.reset();
    if (square == Square::None || square == selected())
        return;
    const auto &[rules, board] = m_models.view();
    const Piece *other = board.pieceAt(square);
    const Action action = other && other->seat != board.toMove()
                              ? Action::attack(selected(), square)
                              : Action::move(selected(), square);
    if (const Status status = checkAction(board, rules, action))
        choose(action);
    else
        emit refused(status.error().message);
}

std::optional<PieceRow> Input::selectedPiece() const
{
    const auto row = selection.row();
    return row ? std::optional(m_models.pieces.at(*row)) : std::nullopt;
}

QString Input::reasonToWait(const Piece &piece) const
{
    const Frame &frame = m_models.frame();
    if (frame.isLookingBack && !frame.awaitsHuman)
        return tr("You are looking back");
    if (!frame.toMove)
        return tr("The game is over");
    if (frame.toMove != piece.seat)
        return tr("Not %1's turn").arg(sideName(piece.seat));
    return frame.awaitsHuman ? QString() : tr("A bot plays %1").arg(sideName(piece.seat));
}

void Input::fillTargets()
{
    const auto row = selectedPiece();
    QList<Target> rows =
        row ? targetsOf(row->piece, m_models.view().board, m_models.playable()) : QList<Target>();
    for (Target &target : rows)
        target.isPointedAt = target.square == m_pointed;
    targets.setRows(rows);
}

void Input::fillInspector()
{
    const auto row = selection.row() ? selection.row() : m_models.rowAt(m_pointed);
    if (!row) {
        inspected.setRows({});
        choices.setRows({});
        return;
    }
    const PieceRow &piece = m_models.pieces.at(*row);
    inspected.setRows({piece});
    choices.setRows(choicesFor(piece, m_models.view(), reasonToWait(piece.piece)));
}

} // namespace tf::evopawness
