#pragma once

#include "controllers/input/input_controller.h"
#include "controllers/input/row_selection.h"
#include "model/items/evopawness/models.h"

namespace tf::evopawness {

/// Selects a piece, lists what it can do, and turns clicks, drags and keys into its actions.
class Input : public InputController
{
    Q_OBJECT

public:
    explicit Input(Models &models);

    RowSelection selection;       ///< In Models::pieces.
    TargetModel targets;          ///< Of the selected piece.
    RowModel<PieceRow> inspected; ///< No row, or the selected piece, or else the one pointed at.
    ChoiceModel choices;          ///< Of the inspected piece.

    QString prompt() const override;
    Square selected() const;
    Square pointed() const { return m_pointed; }
    /// Where the keyboard is: the last square pointed at.
    Square cursor() const { return m_cursor; }
    bool showsCursor() const { return m_showsCursor; }
    /// Empty for a square out of reach.
    Target targetAt(Square square) const;
    /// Whether a click on the square would play, or select a piece that can.
    bool isPlayable(Square square) const;
    /// For a screen reader.
    QString textOf(Square square) const;
    QString preview(Action action) const;

    /// Selects the piece on a square; an empty square or None clears the selection.
    void select(Square square);
    void choose(Action action);

    void pointAt(Square square);
    /// Plays to the square, or else takes hold of its piece.
    void press(Square square, bool isOnGrowButton = false);
    /// The pointer has left the place of the press. True if the piece held goes with it.
    bool drag();
    void release(Square square);

    void moveCursor(Square square);
    /// As a click at the cursor.
    void confirm();

signals:
    void pointerMoved();
    /// The user has asked how the piece on this square could be activated or evolved.
    void growthRequested(tf::evopawness::Square square, bool isByKeyboard);

private:
    /// A button held on the selected piece. Letting go drops it or, if it asks to, grows it.
    struct Hold
    {
        bool asksToGrow = false;
        bool isDrag = false;
    };

    void follow(const Frame &frame) override;
    void followSelection();
    void setPointed(Square square, bool isByKeyboard);
    void finishClick(bool isByKeyboard);
    void drop(Square square);
    std::optional<PieceRow> selectedPiece() const;
    QString reasonToWait(const Piece &piece) const;
    void fillTargets();
    void fillInspector();

    Models &m_models;
    std::optional<Hold> m_hold;
    Square m_pointed = Square::None;
    Square m_cursor = squareAt(boardSize / 2, boardSize / 2);
    bool m_showsCursor = false;
};

} // namespace tf::evopawness
