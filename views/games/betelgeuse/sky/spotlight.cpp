#include "views/games/betelgeuse/sky/spotlight.h"

namespace tf::betelgeuse {

Spotlight::Spotlight(const std::function<void()> &repaint) : m_fade([repaint](qreal) { repaint(); })
{}

void Spotlight::aimAt(int star, const Models &models, bool dimsStars)
{
    std::vector<bool> isDim(models.stars.rowCount(), true);
    bool hasTraffic = false;
    const auto note = [&](int from, int to) {
        if (from == star || to == star) {
            isDim[from] = isDim[to] = false;
            hasTraffic = true;
        }
    };
    for (const FleetRow &row : models.fleets.rows())
        note(row.fleet.from, row.fleet.to);
    for (const RallyRow &row : models.rallies.rows())
        note(row.from, row.order.to);
    if (hasTraffic) {
        m_star = star;
        m_isStarDim = dimsStars ? isDim : std::vector<bool>();
    }
    if (hasTraffic != m_isOn) {
        m_fadesFrom = strength();
        m_isOn = hasTraffic;
        m_fade.start(150);
    }
}

qreal Spotlight::opacityOfRoute(int from, int to) const
{
    return from == m_star || to == m_star ? 1 : mix(1.0, 0.2, strength());
}

qreal Spotlight::opacityOfStar(int star) const
{
    return star < std::ssize(m_isStarDim) && m_isStarDim[star] ? mix(1.0, 0.5, strength()) : 1;
}

qreal Spotlight::strength() const
{
    return mix(m_fadesFrom, m_isOn ? 1.0 : 0.0, m_fade.progress());
}

} // namespace tf::betelgeuse
