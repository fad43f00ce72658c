#include "controllers/input/betelgeuse/input.h"

#include "controllers/input/betelgeuse/guidance.h"
#include "model/games/betelgeuse/rules/notation.h"

#include <algorithm>
#include <numeric>

namespace tf::betelgeuse {

Input::Input(Models &models)
    : starSelection(models.stars), fleetSelection(models.sortedFleets), m_models(models)
{
    // First, so that every view finds it up to date.
    connect(this, &Input::changed, this,
            [this] { m_foreseen = m_order ? std::nullopt : draftTo(m_pointed); });
    connect(&starSelection, &RowSelection::selectionChanged, this,
            [this] { followSelection(starSelection, fleetSelection); });
    connect(&fleetSelection, &RowSelection::selectionChanged, this,
            [this] { followSelection(fleetSelection, starSelection); });
}

QString Input::prompt() const
{
    if (m_order)
        return tr("Type or choose how many ships, then press Enter.");
    const QString warning = threatWarning(m_models);
    if (!sources().isEmpty())
        return (tr("Click the star to send ships to.") + u' ' + warning).trimmed();
    return warning.isEmpty() ? idlePrompt(m_models) : warning;
}

QString Input::summary() const
{
    if (const auto &order = foreseenOrder())
        return order->text();
    if (const auto fleet = selectedFleet())
        return m_models.fleets.at(*fleet).text();
    return idleTip(m_models);
}

QList<int> Input::sources() const
{
    QList<int> stars;
    for (const QModelIndex &index : starSelection.selectedIndexes()) {
        if (canLaunchFrom(index.row()))
            stars << index.row();
    }
    std::ranges::sort(stars);
    return stars;
}

std::optional<int> Input::selectedFleet() const
{
    const auto row = fleetSelection.row();
    const QSortFilterProxyModel &sorted = m_models.sortedFleets;
    return row ? std::optional(sorted.mapToSource(sorted.index(*row, 0)).row()) : std::nullopt;
}

int Input::inspectedStar() const
{
    return pointedStar() != noStar ? pointedStar() : selectedStar();
}

bool Input::canLaunchFrom(int star) const
{
    return star != noStar && m_models.stars.at(star).takesOrders;
}

void Input::selectStar(int star)
{
    m_order.reset();
    fleetSelection.clearSelection();
    starSelection.selectRow(star == noStar ? std::nullopt : std::optional(star));
    emit changed();
}

void Input::selectSources(const QList<int> &stars)
{
    QItemSelection selection;
    for (const int star : stars) {
        if (canLaunchFrom(star))
            selection << QItemSelectionRange(m_models.stars.index(star, 0));
    }
    m_order.reset();
    starSelection.select(selection, RowSelection::ClearAndSelect);
    emit changed();
}

void Input::selectAllSources()
{
    QList<int> stars(m_models.stars.rowCount());
    std::iota(stars.begin(), stars.end(), 0);
    selectSources(stars);
}

void Input::toggleSource(int star)
{
    QList<int> stars = sources();
    if (!stars.removeOne(star))
        stars << star;
    selectSources(stars);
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
    m_order = draftTo(star);
    if (m_order)
        emit changed();
    else
        selectStar(star == selectedStar() ? noStar : star);
}

void Input::dragFrom(int star)
{
    selectSources(sources().contains(star) ? sources() : QList{star});
}

void Input::dropOn(int star)
{
    if (sources() != QList{star})
        pickStar(star);
}

void Input::setOrderShips(int ships)
{
    editOrder([ships](Draft &order) { order.setShips(ships); });
}

void Input::setOrderReserve(int ships)
{
    editOrder([ships](Draft &order) { order.setReserve(ships); });
}

void Input::typeDigit(int digit)
{
    editOrder([digit](Draft &order) { order.typeDigit(digit); });
}

void Input::eraseDigit()
{
    editOrder(&Draft::eraseDigit);
}

void Input::step(QPoint direction)
{
    if (m_order)
        setOrderShips(m_order->ships() + direction.x() - 10 * direction.y());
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
    const Orders launches = m_order ? m_order->launches() : Orders();
    propose({launches.begin(), launches.end()});
}

void Input::sendAlways()
{
    std::vector<Action> rallies;
    for (const int source : m_order ? m_order->sources() : QList<int>())
        rallies.emplace_back(Rally{source, m_order->goal(), m_order->reserve()});
    propose(rallies);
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
    if (frame.cause == Frame::Cause::NewMatch || frame.awaitsHandOver)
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

std::optional<Draft> Input::draftTo(int goal) const
{
    QList<int> stars = sources();
    stars.removeOne(goal);
    if (goal == noStar || stars.isEmpty())
        return std::nullopt;
    Draft draft(m_models, stars, goal);
    const QString route = actionText(Launch{stars.first(), goal, 0}).chopped(1);
    for (const QString &order : m_suggestions) {
        if (stars.size() == 1 && order.startsWith(route))
            draft.setShips(order.sliced(route.size()).toInt());
    }
    return draft;
}

void Input::editOrder(const std::function<void(Draft &)> &edit)
{
    if (!m_order)
        return;
    edit(*m_order);
    emit changed();
}

std::vector<Action> Input::withdrawals() const
{
    std::vector<Action> actions;
    if (const auto fleet = selectedFleet(); fleet && m_models.fleets.at(*fleet).launchNumber)
        actions.emplace_back(Cancel{*m_models.fleets.at(*fleet).launchNumber});
    for (const int star : sources()) {
        if (m_models.stars.at(star).rally.to != noStar)
            actions.emplace_back(Rally{star});
    }
    return actions;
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

void Input::propose(const std::vector<Action> &actions)
{
    for (const Action &action : actions)
        emit actionProposed(actionText(action));
}

} // namespace tf::betelgeuse
