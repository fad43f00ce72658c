#pragma once

#include "model/games/battleship/battleship.h"
#include "model/items/battleship/rows.h"
#include "model/match/frame.h"

namespace tf::battleship {

/// The seat whose fleet the viewer is to arrange in this frame, if any.
std::optional<int> arrangerOf(const Frame &frame);

/// The item models of Battleship, filled from a frame.
class Models : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    std::array<SeaModel, 2> seas;   ///< Each seat's own waters.
    std::array<ShotModel, 2> shots; ///< At each seat's sea, oldest first.
    std::array<FleetModel, 2> fleets;
    PlayerModel players;

    /// A frame has no ships for the arranger, so `unplaced` is shown as that seat's fleet.
    void present(const Frame &frame, const Layout &unplaced = {});
    void showUnplaced(const Layout &unplaced);
    /// For the frames that follow. In a puzzle, the viewer's own sea has no part.
    void setPuzzle(bool isPuzzle) { m_isPuzzle = isPuzzle; }
    /// The seat whose sea is the only one that matters in a puzzle.
    std::optional<int> puzzleSea() const;

    const View &view() const { return m_view; }
    /// The seat whose fleet the viewer is arranging now, if any.
    std::optional<int> arranger() const { return arrangerOf(m_frame); }
    /// The seat whose sea the viewer may shoot at now, if any.
    std::optional<int> target() const;

signals:
    /// Sent once the models hold a new frame.
    void refreshed();
    void shotFired(int atSeat, const tf::battleship::Shot &shot);

private:
    void fillSide(int seat, const Layout &unplaced);
    PlayerRow playerRow(int seat) const;
    QString fleetState(int seat) const;

    Frame m_frame;
    View m_view;
    bool m_isPuzzle = false;
};

} // namespace tf::battleship
