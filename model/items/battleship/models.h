#pragma once

#include "model/games/battleship/battleship.h"
#include "model/items/battleship/draft.h"
#include "model/items/battleship/rows.h"
#include "model/match/frame.h"

namespace tf::battleship {

/// The item models of Battleship, filled from a frame and from the fleet being arranged.
class Models : public QObject
{
    Q_OBJECT

public:
    explicit Models(Seed seed = 0) : m_random(seed) {}

    std::array<SeaModel, 2> seas; ///< Each seat's own waters.
    std::array<FleetModel, 2> fleets;
    PlayerModel players;

    void present(const Frame &frame);

    /// The seat whose fleet the viewer is arranging now, if any.
    std::optional<int> arranger() const;
    /// The seat whose sea the viewer may shoot at now, if any.
    std::optional<int> target() const;
    const Draft &draft() const { return *m_drafts.at(*arranger()); }
    /// Changes the arranger's draft, if there is one.
    void arrange(const std::function<void(Draft &)> &change);

    /// What the viewer can do now.
    QString prompt() const;

signals:
    /// Sent after the models have changed.
    void refreshed();
    void shotFired(int atSeat, const tf::battleship::Shot &shot);

private:
    void refresh();
    void fillSide(int seat);
    PlayerRow playerRow(int seat) const;
    QString fleetState(int seat) const;

    Random m_random;
    Frame m_frame;
    View m_view;
    std::array<std::optional<Draft>, 2> m_drafts; ///< Kept, so that undoing Ready restores them.
};

} // namespace tf::battleship
