#pragma once

#include "controllers/input/betelgeuse/outlook.h"
#include "controllers/input/input_controller.h"
#include "controllers/input/row_selection.h"

namespace tf::betelgeuse {

/// Selects a star or a fleet, and turns clicks, drags and keys into an order.
class Input : public InputController
{
    Q_OBJECT

public:
    explicit Input(Models &models);

    // Selecting in one of these clears the other.
    RowSelection starSelection;  ///< In Models::stars.
    RowSelection fleetSelection; ///< In Models::sortedFleets.

    QString prompt() const override;
    /// The foreseen order and its outlook, or else the selected fleet, or else a tip.
    QString summary() const;
    int selectedStar() const { return starSelection.row().value_or(noStar); }
    /// A row of Models::fleets.
    std::optional<int> selectedFleet() const;
    /// The star for the inspector: the order's goal, or the one pointed at, or the selected one.
    int inspectedStar() const;
    /// The star that the keyboard is on, until the mouse takes over.
    int shownCursor() const { return m_showsCursor ? m_cursor : noStar; }
    bool canLaunchFrom(int star) const;
    /// The launch being prepared.
    const std::optional<Launch> &order() const { return m_order; }
    /// The same or, until there is one, the launch that picking the star pointed at would prepare.
    std::optional<Launch> foreseenOrder() const;
    Outlook outlookOf(const Launch &launch) const { return Outlook::of(launch, m_models); }
    /// Whether the selection is a fleet just sent, or a star with a standing order.
    bool canWithdraw() const { return withdrawal().has_value(); }

    void selectStar(int star);
    void selectFleet(int fleet);
    void cancel() { selectStar(noStar); }
    void pointAt(int star);
    /// Makes the star the goal if one of the viewer's own is selected, and otherwise selects it.
    void pickStar(int star);
    /// Ends a drag from the selected star.
    void dropOn(int star);
    void setOrderShips(int ships);

    /// Changes the order's ships by 1 across or 10 up and down, or else moves the cursor.
    void step(QPoint direction);
    /// Sends the order, or else picks the star under the cursor.
    void confirm();

    void send();
    /// Makes a standing order of the one being prepared.
    void sendAlways();
    void withdraw();
    void endTurn();
    void skipToNextEvent();

signals:
    void cursorMoved(int star);

private:
    void follow(const Frame &frame) override;
    void followSelection(const RowSelection &selection, RowSelection &other);
    int garrisonOf(int star) const { return m_models.stars.at(star).garrison.value; }
    std::optional<Action> withdrawal() const;
    void moveCursor(QPoint direction);
    void propose(const Action &action);

    Models &m_models;
    std::optional<Launch> m_order;
    int m_pointed = noStar;
    int m_cursor = noStar;
    bool m_showsCursor = false;
};

} // namespace tf::betelgeuse
