#include "model/items/betelgeuse/models.h"

#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"

namespace tf::betelgeuse {

void Models::present(const Frame &frame)
{
    // A star or fleet being studied stays selected while the bots play.
    if (frame.cause != Frame::Cause::Action || m_frame.awaitsHuman
        || frame.viewer != m_frame.viewer) {
        m_star = noStar;
        m_fleet.reset();
    }
    const Fleet studied = m_fleet ? fleets.at(*m_fleet).fleet : Fleet();
    if (frame.cause == Frame::Cause::NewMatch)
        m_pointed = noStar;
    m_fleet.reset();
    m_order.reset();
    m_frame = frame;
    m_tables = Tables(ViewOf<Betelgeuse>::unwrap(*frame.view), frame.seats, frame.awaitsHuman);

    // Fleets and battles name stars, so none of the last map's may outlive its stars.
    if (frame.cause == Frame::Cause::NewMatch)
        fleets.setRows({});
    stars.setRows(m_tables.stars());
    fleets.setRows(m_tables.fleets());
    if (const auto found = std::ranges::find(fleets.rows(), studied, &FleetRow::fleet);
        found != fleets.rows().end())
        m_fleet = int(found - fleets.rows().begin());
    standings.setRows(m_tables.standings());
    report.setRows(m_tables.report());
    countdowns.setRows(frame.outcome ? QList<Countdown>() : m_tables.countdowns());
    emit refreshed(frame.cause);
    emit selectionChanged();
    if (frame.cause != Frame::Cause::Action)
        return;
    for (const Event &event : EventsOf<Betelgeuse>::unwrap(*frame.lastEvents))
        emit happened(event);
}

QString Models::prompt() const
{
    if (m_order)
        return tr("Choose how many ships, then Send.");
    if (m_star != noStar && stars.at(m_star).takesOrders)
        return tr("Click the star to send ships to.");
    const auto hasShips = [](const StarRow &star) {
        return star.takesOrders && star.garrison.value > 0;
    };
    if (std::ranges::none_of(stars.rows(), hasShips))
        return tr("You have no ships at home. End the turn, or skip to the next event.");
    return tr("Drag from one of your stars to another star, or end the turn.");
}

int Models::inspectedStar() const
{
    if (m_order)
        return m_order->to;
    return m_pointed != noStar ? m_pointed : m_star;
}

std::optional<Launch> Models::foreseenOrder() const
{
    if (m_order || m_star == noStar || m_pointed == noStar || m_pointed == m_star
        || !stars.at(m_star).takesOrders)
        return m_order;
    return Launch{m_star, m_pointed, stars.at(m_star).garrison.value};
}

void Models::selectStar(int star)
{
    m_star = star;
    m_fleet.reset();
    m_order.reset();
    emit selectionChanged();
}

void Models::selectFleet(std::optional<int> fleet)
{
    m_star = noStar;
    m_fleet = fleet;
    m_order.reset();
    emit selectionChanged();
}

void Models::pointAt(int star)
{
    if (std::exchange(m_pointed, star) != star)
        emit selectionChanged();
}

void Models::pickStar(int star)
{
    if (star == noStar || star == m_star || m_star == noStar || !stars.at(m_star).takesOrders) {
        selectStar(star == m_star ? noStar : star);
        return;
    }
    m_order = Launch{m_star, star, m_order ? m_order->ships : stars.at(m_star).garrison.value};
    emit selectionChanged();
}

void Models::setOrderShips(int ships)
{
    if (!m_order)
        return;
    m_order->ships = std::min(std::max(1, ships), stars.at(m_order->from).garrison.value);
    emit selectionChanged();
}

} // namespace tf::betelgeuse
