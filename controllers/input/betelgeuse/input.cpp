#include "controllers/input/betelgeuse/input.h"

#include "model/games/betelgeuse/rules/notation.h"

#include <algorithm>

namespace tf::betelgeuse {

Input::Input(Models &models)
    : starSelection(models.stars), fleetSelection(models.sortedFleets), m_models(models)
{
    connect(&starSelection, &RowSelection::selectionChanged, this,
            [this] { followSelection(starSelection, fleetSelection); });
    connect(&fleetSelection, &RowSelection::selectionChanged, this,
            [this] { followSelection(fleetSelection, starSelection); });
}

QString Input::prompt() const
{
    if (m_order)
        return tr("Choose how many ships, then Send.");
    if (canLaunchFrom(selectedStar()))
        return tr("Click the star to send ships to.");
    const auto hasShips = [](const StarRow &star) {
        return star.takesOrders && star.garrison.value > 0;
    };
    if (std::ranges::none_of(m_models.stars.rows(), hasShips))
        return tr("You have no ships at home. End the turn, or skip to the next event.");
    return tr("Drag from one of your stars to another star, or end the turn.");
}

QString Input::summary() const
{
    if (const auto order = foreseenOrder()) {
        if (order->ships == 0)
            return tr("Star %1 has no ships yet. Always will send them to star %2 as they come.")
                .arg(order->from + 1)
                .arg(order->to + 1);
        const bool leavesItEmpty = order->ships == garrisonOf(order->from);
        return tr("%1 to star %2.").arg(order->ships).arg(order->to + 1) + u' '
               + outlookOf(*order).text()
               + (leavesItEmpty ? u' ' + tr("Leaves star %1 empty.").arg(order->from + 1)
                                : QString());
    }
    if (const auto fleet = selectedFleet())
        return m_models.fleets.at(*fleet).text();
    if (std::ranges::any_of(m_models.fleets.rows(),
                            [](const FleetRow &row) { return row.launchNumber.has_value(); }))
        return tr("Until you end the turn, you can click a fleet that you have just sent and "
                  "withdraw it.");
    return tr("Under each star: its ships, then what it produces. Scroll to zoom.");
}

std::optional<int> Input::selectedFleet() const
{
    const auto row = fleetSelection.row();
    const QSortFilterProxyModel &sorted = m_models.sortedFleets;
    return row ? std::optional(sorted.mapToSource(sorted.index(*row, 0)).row()) : std::nullopt;
}

int Input::inspectedStar() const
{
    if (m_order)
        return m_order->to;
    return m_pointed != noStar ? m_pointed : selectedStar();
}

bool Input::canLaunchFrom(int star) const
{
    return star != noStar && m_models.stars.at(star).takesOrders;
}

std::optional<Launch> Input::foreseenOrder() const
{
    const int source = selectedStar();
    if (m_order || !canLaunchFrom(source) || m_pointed == noStar || m_pointed == source)
        return m_order;
    return Launch{source, m_pointed, garrisonOf(source)};
}

void Input::selectStar(int star)
{
    m_order.reset();
    fleetSelection.clearSelection();
    starSelection.selectRow(star == noStar ? std::nullopt : std::optional(star));
    emit changed();
}

void Input::selectFleet(int fleet)
{
    fleetSelection.selectRow(
        m_models.sortedFleets.mapFromSource(m_models.fleets.index(fleet, 0)).row());
}

void Input::pointAt(int star)
{
    const bool hidesCursor = std::exchange(m_showsCursor, false);
    if (std::exchange(m_pointed, star) != star || hidesCursor)
        emit changed();
}

void Input::pickStar(int star)
{
    const int source = selectedStar();
    if (star == noStar || star == source || !canLaunchFrom(source)) {
        selectStar(star == source ? noStar : star);
        return;
    }
    m_order = Launch{source, star, m_order ? m_order->ships : garrisonOf(source)};
    emit changed();
}

void Input::dropOn(int star)
{
    if (star != selectedStar())
        pickStar(star);
}

void Input::setOrderShips(int ships)
{
    if (!m_order)
        return;
    m_order->ships = std::min(std::max(1, ships), garrisonOf(m_order->from));
    emit changed();
}

void Input::step(QPoint direction)
{
    if (m_order)
        setOrderShips(m_order->ships + direction.x() - 10 * direction.y());
    else
        moveCursor(direction);
}

void Input::confirm()
{
    if (m_order)
        send();
    else if (m_cursor == noStar)
        moveCursor({});
    else
        pickStar(m_cursor);
}

void Input::send()
{
    if (m_order && m_order->ships > 0)
        propose(*m_order);
}

void Input::sendAlways()
{
    if (m_order)
        propose(Rally{m_order->from, m_order->to});
}

void Input::withdraw()
{
    if (const auto action = withdrawal())
        propose(*action);
}

void Input::endTurn()
{
    propose(End{});
}

void Input::skipToNextEvent()
{
    emit actionProposedUntilEvent(actionText(End{}));
}

void Input::follow(const Frame &frame)
{
    // A star or fleet being studied stays selected while the bots play.
    const Frame &last = m_models.frame();
    if (frame.cause != Frame::Cause::Action || last.awaitsHuman || frame.viewer != last.viewer)
        cancel();
    if (frame.cause == Frame::Cause::NewMatch)
        m_pointed = m_cursor = noStar;
    m_models.present(frame);
}

void Input::followSelection(const RowSelection &selection, RowSelection &other)
{
    m_order.reset();
    if (selection.hasSelection())
        other.clearSelection();
    emit changed();
}

std::optional<Action> Input::withdrawal() const
{
    if (const auto fleet = selectedFleet()) {
        const auto number = m_models.fleets.at(*fleet).launchNumber;
        return number ? std::optional<Action>(Cancel{*number}) : std::nullopt;
    }
    const int star = selectedStar();
    if (canLaunchFrom(star) && m_models.stars.at(star).rallyGoal != noStar)
        return Rally{star};
    return std::nullopt;
}

/// To the nearest star that lies that way. The first key goes to one of the viewer's own.
void Input::moveCursor(QPoint direction)
{
    const auto &stars = m_models.stars.rows();
    const auto detour = [&](const StarRow &star) {
        if (m_cursor == noStar)
            return star.takesOrders ? 0 : 1;
        const QPoint step = star.place - stars[m_cursor].place;
        const int ahead = QPoint::dotProduct(step, direction);
        constexpr int never = 1'000'000;
        return ahead > 0 ? 2 * step.manhattanLength() - ahead : never - int(step.isNull());
    };
    m_pointed = m_cursor = std::ranges::min_element(stars, {}, detour)->index;
    m_showsCursor = true;
    emit cursorMoved(m_cursor);
    emit changed();
}

void Input::propose(const Action &action)
{
    emit actionProposed(actionText(action));
}

} // namespace tf::betelgeuse
