#include "views/games/betelgeuse/sky/battle_layer.h"

#include "views/games/betelgeuse/sky/battle_art.h"
#include "views/games/betelgeuse/sky/star_art.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

constexpr int fightMs = 1300;
constexpr int resultMs = 700;
constexpr int wholeMs = Chart::glideMs + fightMs + resultMs;
constexpr std::size_t mostStarsFoughtOver = 12;

} // namespace

bool BattleLayer::add(const Battle &battle, int from)
{
    if (m_assaults.size() == mostStarsFoughtOver && !m_assaults.contains(battle.star))
        return false;
    m_assaults[battle.star].push_back({battle, from});
    m_clock.start(wholeMs, QEasingCurve::Linear);
    return true;
}

void BattleLayer::clear()
{
    m_assaults.clear();
    m_clock.finish();
}

std::optional<int> BattleLayer::defenderOf(int star) const
{
    const auto found = m_assaults.find(star);
    if (found == m_assaults.end())
        return std::nullopt;
    const auto [assault, progress] = now(found->second);
    return progress < 1 ? std::optional(assault->battle.defender) : std::nullopt;
}

std::pair<const BattleLayer::Assault *, qreal>
BattleLayer::now(const std::vector<Assault> &assaults) const
{
    const qreal ms = m_clock.progress() * wholeMs - Chart::glideMs;
    if (ms >= fightMs)
        return {&assaults.back(), 1 + (ms - fightMs) / resultMs};
    const qreal fought = ms / fightMs * qreal(assaults.size());
    const int index = std::max(0, int(fought));
    return {&assaults[index], fought - index};
}

void BattleLayer::paintOn(QPainter &painter, const Chart &chart) const
{
    if (m_clock.progress() == 1)
        return;
    const auto colorOf = [this](int side) {
        const auto seat = m_models.seatOf(side);
        return skyColor(seat ? std::optional(seat->color) : std::nullopt);
    };
    for (const auto &[star, assaults] : m_assaults) {
        const auto [assault, progress] = now(assaults);
        const Battle &battle = assault->battle;
        paintBattle(painter,
                    {.battle = battle,
                     .center = chart.centerOf(star),
                     .radius = chart.radiusOf(star),
                     .bearing = QLineF(chart.centerOf(star), chart.centerOf(assault->from)).angle(),
                     .attackerColor = colorOf(battle.attacker),
                     .defenderColor = colorOf(battle.defender)},
                    progress);
    }
}

} // namespace tf::betelgeuse
