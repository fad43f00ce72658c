#include "views/games/betelgeuse/sky/battle_art.h"

#include "model/base/text.h"
#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/chart.h"
#include "views/games/betelgeuse/sky/fleet_art.h"
#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

/// One side of a battle, as a few ships on an arc around the star.
class BattleLine
{
public:
    BattleLine(const BattleScene &scene, bool isAttack)
        : m_scene(scene), m_isAttack(isAttack),
          m_ships(isAttack ? scene.battle.attackers : scene.battle.defenders),
          m_survivors(isAttack ? scene.battle.survivors.attackers
                               : scene.battle.survivors.defenders),
          m_shown(std::min({m_ships, 7, 1 + int(std::sqrt(m_ships))}))
    {}

    QColor color() const { return m_isAttack ? m_scene.attackerColor : m_scene.defenderColor; }
    int shipsAt(qreal progress) const
    {
        return int(std::ceil(mix<qreal>(m_ships, m_survivors, std::clamp(progress, 0.0, 1.0))));
    }

    void paintShips(QPainter &painter, qreal progress) const
    {
        constexpr qreal blast = 0.22;
        for (int ship = 0; ship < m_shown; ++ship) {
            const QPointF place = placeOf(ship, progress);
            const qreal burnt = (progress - endOf(ship)) / blast;
            const QPointF inwards = headingOf({place, m_scene.center});
            if (burnt < 0) {
                paintFleet(painter, place, m_isAttack ? inwards : -inwards, Formation::Scout, 1,
                           color());
            } else if (burnt < 1) {
                paintGlow(painter, place, mix(9.0, 22.0, burnt), theme().atk, 1 - burnt * burnt);
                paintGlow(painter, place, mix(9.0, 4.0, burnt), theme().paper, 1 - burnt);
            }
        }
    }

    /// Each ship fires volley after volley, out of step with its neighbours.
    void paintFire(QPainter &painter, const BattleLine &enemy, qreal progress) const
    {
        painter.setPen(QPen(color().lighter(140), 2, Qt::SolidLine, Qt::RoundCap));
        const int targets = enemy.aliveAt(progress);
        for (int ship = 0; ship < aliveAt(progress) && targets > 0; ++ship) {
            const qreal volleys = 6 * progress + 0.37 * ship + (m_isAttack ? 0 : 0.5);
            const qreal flown = volleys - std::floor(volleys);
            const QLineF shot(placeOf(ship, progress),
                              enemy.placeOf((ship + int(volleys)) % targets, progress));
            painter.drawLine(shot.pointAt(0.7 * flown), shot.pointAt(0.7 * flown + 0.3));
        }
    }

private:
    /// An attack from below swings round to the side, where the count does not hide it.
    qreal bearing() const
    {
        constexpr qreal below = 270;
        return std::clamp(m_scene.bearing - (m_scene.bearing > below ? 360 : 0), 10.0, 170.0);
    }

    /// The progress at which a ship is destroyed. The flanks go first, and survivors never.
    qreal endOf(int ship) const
    {
        const int kept = int(std::ceil(qreal(m_shown) * m_survivors / m_ships));
        return ship < kept ? 3 : qreal(m_shown - ship) / (m_shown - kept);
    }

    int aliveAt(qreal progress) const
    {
        int alive = 0;
        while (alive < m_shown && endOf(alive) > progress)
            ++alive;
        return alive;
    }

    /// The attackers close in as they fight, and the victors then land.
    QPointF placeOf(int ship, qreal progress) const
    {
        const qreal wall = 1.2 * m_scene.radius + 7;
        const qreal landed = ship < aliveAt(1) ? std::clamp(2.5 * (progress - 1), 0.0, 1.0) : 0;
        const qreal out = m_isAttack ? wall + mix(40.0, 26.0, std::min(1.0, progress)) : wall;
        const int file = (ship + 1) / 2 * (ship % 2 == 0 ? 1 : -1);
        const qreal degrees = bearing() + file * (m_isAttack ? 15 : 620 / wall);
        return m_scene.center + QLineF::fromPolar(out * (1 - landed), degrees).p2();
    }

    const BattleScene &m_scene;
    bool m_isAttack;
    int m_ships;
    int m_survivors;
    int m_shown;
};

/// Over the garrison's label, which already has the result. A bar shows the balance of ships.
void paintCount(QPainter &painter, const BattleScene &scene, const BattleLine &attack,
                const BattleLine &defence, qreal progress)
{
    const QFont font = uiFont(1.05, QFont::Bold);
    const QFontMetricsF metrics(font);
    const int attackers = attack.shipsAt(progress);
    const int defenders = defence.shipsAt(progress);
    const QString result =
        (scene.battle.isCapture() ? Tr::tr("Taken, %1 left") : Tr::tr("Held, %1 left"))
            .arg(scene.battle.survivors.attackers + scene.battle.survivors.defenders);
    const QString widest = Tr::tr("%1 v %1").arg(std::max(attack.shipsAt(0), defence.shipsAt(0)));
    QRectF plate(0, 0,
                 std::max(64.0, metrics.horizontalAdvance(progress < 1 ? widest : result) + 16),
                 metrics.height() + 9);
    plate.moveCenter(scene.center + QPointF(0, 0.7 * scene.radius + plate.height() / 2 - 1));
    painter.setPen(QPen(withAlpha(theme().paper, 0.5), 1));
    painter.setBrush(theme().night);
    painter.drawRoundedRect(plate, 5, 5);

    const QRectF line = plate.adjusted(6, 1, -6, -7);
    if (progress < 1) {
        drawLine(painter, line, QString::number(attackers), font, attack.color());
        drawLine(painter, line, Tr::tr("v"), uiFont(0.85), theme().paper, Qt::AlignHCenter);
        drawLine(painter, line, QString::number(defenders), font, defence.color(), Qt::AlignRight);
    } else {
        drawLine(painter, line, result, font, theme().paper, Qt::AlignHCenter);
    }
    QRectF bar(line.left(), line.bottom(), line.width(), 3);
    painter.fillRect(bar, defence.color());
    bar.setWidth(bar.width() * attackers / (attackers + defenders));
    painter.fillRect(bar, attack.color());
}

} // namespace

void paintBattle(QPainter &painter, const BattleScene &scene, qreal progress)
{
    const BattleLine attack(scene, true);
    const BattleLine defence(scene, false);
    painter.setOpacity(std::clamp(4 * (2 - progress), 0.0, 1.0));
    if (progress >= 1) {
        const qreal spread = std::min(1.0, 1.6 * (progress - 1));
        const QColor color = scene.battle.isCapture() ? attack.color() : defence.color();
        const qreal reach = scene.radius * mix(1.3, scene.battle.isCapture() ? 5.0 : 2.4, spread);
        painter.setPen(QPen(withAlpha(color, 1 - spread), mix(5.0, 1.0, spread)));
        painter.setBrush(withAlpha(color, 0.35 * (1 - spread)));
        painter.drawEllipse(scene.center, reach, reach);
    }
    if (progress >= 0 && progress < 1) {
        attack.paintFire(painter, defence, progress);
        defence.paintFire(painter, attack, progress);
    }
    if (progress >= 0 && progress < 1.4) {
        attack.paintShips(painter, progress);
        defence.paintShips(painter, progress);
    }
    paintCount(painter, scene, attack, defence, progress);
}

} // namespace tf::betelgeuse
