#pragma once

#include "controllers/input/battleship/draft.h"
#include "controllers/input/input_controller.h"
#include "controllers/input/row_selection.h"
#include "model/games/battleship/rules/place.h"
#include "model/items/battleship/models.h"

#include <array>
#include <functional>

namespace tf::battleship {

/// Turns clicks, drags and keys into changes to the fleet being arranged, and then into shots.
class Input : public InputController
{
    Q_OBJECT

public:
    /// The seed is for the layouts that it suggests.
    Input(Models &models, Seed seed);

    /// In Models::fleets. Only a ship that is being arranged is selected.
    std::array<RowSelection, 2> selections;

    QString prompt() const override;
    /// Whether the fleet being arranged may be placed as it is.
    Status readiness() const;
    /// The cell aimed at, while the viewer may shoot.
    std::optional<Place> sights() const;
    /// Where the keyboard is: on the selected ship, or else on the sights.
    std::optional<Place> cursor() const;

    void shuffle();
    void rotate();
    void placeFleet();
    /// Selects the next ship or the one before. False if that took it round the end of the fleet.
    bool selectNext(bool isForward);

    /// `held` is all the buttons that are down, this one included.
    void press(Place place, Qt::MouseButton button, Qt::MouseButtons held);
    void doubleClick(Place place, Qt::MouseButton button, Qt::MouseButtons held);
    /// The cell may lie outside the sea.
    void dragTo(Cell cell);
    void release() { m_heldAt.reset(); }
    void aimAt(std::optional<Cell> cell);

    /// Moves the selected ship, or else the sights.
    void step(QPoint direction);
    /// Places the fleet, or else shoots.
    void confirm();
    void rotateOrShoot();

signals:
    void sightsMoved();

private:
    void follow(const Frame &frame) override;
    const Draft &draft() const { return *m_drafts.at(*m_models.arranger()); }
    std::optional<int> selectedShip() const;
    void changeSelectedShip(const std::function<void(Draft &, int ship)> &change);
    void showDraft();
    void grab(Cell cell, bool turnsIt, bool holdsIt);
    /// The first key only brings the sights up. True if it did.
    bool raiseSights();

    Models &m_models;
    Random m_random;
    std::array<std::optional<Draft>, 2> m_drafts; ///< Kept, so that undoing Ready restores them.
    std::optional<Cell> m_heldAt; ///< Where the dragged ship is held, from its top-left cell.
    std::optional<Cell> m_aim;
};

} // namespace tf::battleship
