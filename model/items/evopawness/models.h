#pragma once

#include "model/games/evopawness/evopawness.h"
#include "model/items/countdown.h"
#include "model/items/evopawness/rows.h"
#include "model/match/frame.h"

namespace tf::evopawness {

/// The item models of EvoPawness, filled from a frame.
class Models : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    BoardModel board;
    PieceModel pieces; ///< Those on the board.
    std::array<PieceModel, 2> fallen;
    RuneModel runes;
    PlayerModel players;
    std::array<GiftModel, 2> perks;
    CountdownModel countdowns;

    void present(const Frame &frame);

    const Frame &frame() const { return m_frame; }
    const View &view() const { return m_view; }
    /// Empty unless the viewer may act.
    const ActionList &playable() const { return m_playable; }
    /// The row in `pieces` of the piece on a square.
    std::optional<int> rowAt(Square square) const;
    /// Empty for Square::None.
    Cell cellAt(Square square) const;

signals:
    void happened(const tf::evopawness::Event &event);

private:
    PieceRow pieceRow(int number) const;
    Cell describe(Square square) const;
    void fillPieces();
    void fillPlayers();
    void fillCountdowns();
    void fillBoard();

    Frame m_frame;
    View m_view;
    ActionList m_playable;
};

} // namespace tf::evopawness
