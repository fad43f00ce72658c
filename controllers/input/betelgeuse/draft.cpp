#include "controllers/input/betelgeuse/draft.h"

#include "model/base/text.h"

#include <algorithm>

namespace tf::betelgeuse {

Draft::Draft(const Models &models, QList<int> sources, int goal)
    : m_models(&models), m_sources(std::move(sources)), m_goal(goal),
      m_reserve(models.stars.at(m_sources.first()).rally.keep)
{
    for (const int source : std::as_const(m_sources))
        m_available += models.believed().stars[source].ships;
    m_enough = findEnough();
    setShips(models.stars.at(goal).takesOrders ? m_available : m_enough.value_or(m_available));
}

void Draft::setShips(int ships)
{
    m_typed = 0;
    m_ships = std::min(std::max(1, ships), m_available);
    if (m_ships > 0)
        m_outlook = Outlook::of(launches(), *m_models);
}

void Draft::typeDigit(int digit)
{
    type(std::min(10 * m_typed + digit, m_available));
}

void Draft::eraseDigit()
{
    type(m_ships / 10);
}

void Draft::type(int number)
{
    setShips(number);
    m_typed = number;
}

Orders Draft::launchesOf(int ships) const
{
    Orders orders;
    qint64 counted = 0;
    int given = 0;
    for (const int source : ships > 0 ? m_sources : QList<int>()) {
        counted += m_models->believed().stars[source].ships;
        const int share = int(counted * ships / m_available) - given;
        if (share > 0)
            orders.push_back({source, m_goal, share});
        given += share;
    }
    return orders;
}

std::optional<int> Draft::findEnough() const
{
    const auto suffice = [this](int ships) {
        const Outlook outlook = Outlook::of(launchesOf(ships), *m_models);
        return outlook.chance && outlook.chance->value >= goodChance;
    };
    if (m_available == 0 || !suffice(m_available))
        return std::nullopt;
    int tooFew = 0;
    int plenty = m_available;
    while (plenty - tooFew > 1) {
        const int middle = (tooFew + plenty) / 2;
        (suffice(middle) ? plenty : tooFew) = middle;
    }
    return plenty;
}

QString Draft::text() const
{
    QString goal = m_models->starName(m_goal);
    if (const StarRow &star = m_models->stars.at(m_goal); star.defence && !star.takesOrders)
        goal = Tr::tr("%1 (%2)").arg(goal, star.defenceText());
    if (!m_outlook)
        return Tr::tr("No ships there yet. Always will send them to %1 as they come.").arg(goal);
    const int stars = int(launches().size());
    const QString fleet =
        stars > 1 ? Tr::tr("%1 from %n stars to %2.", nullptr, stars) : Tr::tr("%1 to %2.");
    return QStringList{fleet.arg(m_ships).arg(goal), m_outlook->text(), warning()}
        .join(u' ')
        .trimmed();
}

QString Draft::warning() const
{
    const View &view = m_models->view();
    const Orders orders = launches();
    Sky sky = m_models->believed();
    launchAll(sky, orders);
    for (const Launch &launch : orders) {
        if (!m_models->stars.at(launch.from).threat
            && Prospect(sky, view.rules, view.rallies, launch.from, view.toMove).threat())
            return Tr::tr("Star %1 would then be likely to fall.").arg(launch.from + 1);
    }
    if (m_ships < m_available)
        return {};
    return orders.size() > 1 ? Tr::tr("Leaves them empty.")
                             : Tr::tr("Leaves star %1 empty.").arg(orders.front().from + 1);
}

} // namespace tf::betelgeuse
