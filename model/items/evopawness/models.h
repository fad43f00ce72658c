#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/items/countdown.h"
#include "model/items/evopawness/rows.h"
#include "model/match/frame.h"

namespace tf::evopawness {

/// The item models of EvoPawness, filled from a frame and from what the user has selected.
class Models : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    BoardModel board;
    PieceModel pieces;
    PlayerModel players;
    CountdownModel countdowns;
    PieceModel inspected; ///< No row, or the selected piece, or else the one pointed at.
    ChoiceModel choices;  ///< Of the inspected piece.

    void present(const Frame &frame);
    /// Selects the piece on a square; an empty square or None clears the selection.
    void select(Square square);
    void pointAt(Square square);

    Square selected() const;
    /// What the viewer can do now.
    QString prompt() const;
    QString preview(Action action) const;
    /// Why the viewer may not drop the selected piece on a square.
    QString refusalAt(Square square) const;

signals:
    void happened(const tf::evopawness::Event &event);
    /// Also sent for every frame, which changes what the selected piece can do.
    void selectionChanged();

private:
    PieceRow rowOf(const Piece &piece) const;
    Cell cellAt(Square square) const;
    void markSelection(Cell &cell) const;
    QString reasonToWait(const Piece &piece) const;
    void fillPlayers();
    void fillCountdowns();
    void fillBoard();
    void fillInspector();

    Frame m_frame;
    View m_view;
    ActionList m_playable; ///< Empty unless the viewer may act.
    int m_selected = -1;   ///< A place in Board::pieces, so that the selection follows the piece.
    Square m_pointed = Square::None;
};

} // namespace tf::evopawness
