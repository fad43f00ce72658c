#pragma once

#include "controllers/input/betelgeuse/draft.h"
#include "controllers/input/input_controller.h"
#include "controllers/input/row_selection.h"

namespace tf::betelgeuse {

/// Selects stars or a fleet, and turns clicks, drags and keys into orders.
class Input : public InputController
{
    Q_OBJECT

public:
    explicit Input(Models &models);

    // Selecting in one of these clears the other.
    RowSelection starSelection;  ///< In Models::stars: any one star, or several of the viewer's.
    RowSelection fleetSelection; ///< In Models::sortedFleets.

    QString prompt() const override;
    /// The foreseen order and its outlook, or else the selected fleet, or else a tip.
    QString summary() const;
    int selectedStar() const { return starSelection.row().value_or(noStar); }
    /// The selected stars that take orders now.
    QList<int> sources() const;
    /// A row of Models::fleets.
    std::optional<int> selectedFleet() const;
    /// The star for the inspector: the order's goal, or the one pointed at, or the selected one.
    int inspectedStar() const;
    /// The star whose traffic stands out: the order's goal, or else the one pointed at.
    int pointedStar() const { return m_order ? m_order->goal() : m_pointed; }
    /// The star that the keyboard is on, until the mouse takes over.
    int shownCursor() const { return m_showsCursor ? m_cursor : noStar; }
    bool canLaunchFrom(int star) const;
    const std::optional<Draft> &order() const { return m_order; }
    /// The same or, until there is one, the order that picking the star pointed at would prepare.
    const std::optional<Draft> &foreseenOrder() const { return m_order ? m_order : m_foreseen; }
    /// Whether the selection is a fleet just sent, or has a star with a standing order.
    bool canWithdraw() const { return !withdrawals().empty(); }

    /// An order along the route of one of these launches begins with its number of ships.
    void suggest(const QStringList &orders) { m_suggestions = orders; }

    void selectStar(int star);
    /// Those of them that take orders.
    void selectSources(const QList<int> &stars);
    void selectAllSources();
    /// Adds one of the viewer's own stars to the selection, or takes it out.
    void toggleSource(int star);
    void selectFleet(int fleet);
    void cancel() { selectStar(noStar); }
    void pointAt(int star);
    /// Makes the star the goal if others of the viewer's own are selected, or else selects it.
    void pickStar(int star);
    /// A drag from one of the selected stars takes the others along.
    void dragFrom(int star);
    void dropOn(int star);

    // These change the order being prepared, if there is one.
    void setOrderShips(int ships);
    void setOrderReserve(int ships);
    void typeDigit(int digit);
    void eraseDigit();

    /// Changes the order's ships by 1 across or 10 up and down, or else moves the cursor.
    void step(QPoint direction);
    /// Sends the order, or else picks the star under the cursor.
    void confirm();

    void send();
    /// Makes a standing order of the one being prepared.
    void sendAlways();
    void withdraw() { propose(withdrawals()); }
    void endTurn() { propose({End{}}); }
    void skipToNextEvent();

signals:
    void cursorMoved(int star);

private:
    void follow(const Frame &frame) override;
    void followSelection(const RowSelection &selection, RowSelection &other);
    std::optional<Draft> draftTo(int goal) const;
    void editOrder(const std::function<void(Draft &)> &edit);
    std::vector<Action> withdrawals() const;
    void moveCursor(QPoint direction);
    void propose(const std::vector<Action> &actions);

    Models &m_models;
    QStringList m_suggestions;
    std::optional<Draft> m_order;
    std::optional<Draft> m_foreseen;
    int m_pointed = noStar;
    int m_cursor = noStar;
    bool m_showsCursor = false;
};

} // namespace tf::betelgeuse
