#pragma once

#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/chart_item.h"

#include <QGraphicsItem>

#include <map>
#include <optional>
#include <vector>

namespace tf::betelgeuse {

/// Plays the battles of the last turn over their stars. The game does not wait for it, and with
/// animation turned off it shows nothing.
class BattleLayer : public ChartItem<QGraphicsItem>
{
public:
    explicit BattleLayer(const Models &models) : ChartItem(models, Battles) {}

    /// The attackers come from the side of star `from`. False if there are too many to follow.
    bool add(const Battle &battle, int from);
    void clear();
    bool isPlaying() const { return !m_assaults.empty() && m_clock.progress() < 1; }
    /// Who is shown to hold a star while the fight for it is undecided.
    std::optional<int> defenderOf(int star) const;

private:
    struct Assault
    {
        Battle battle;
        int from = 0;
    };
    /// Which of a star's assaults is being fought, and how far it has come: below 0 while the
    /// fleets glide in, and above 1 while the result stays to be read.
    std::pair<const Assault *, qreal> now(const std::vector<Assault> &assaults) const;
    void paintOn(QPainter &painter, const Chart &chart) const override;

    std::map<int, std::vector<Assault>> m_assaults; ///< By star, in their order.
    Tween m_clock{[this](qreal) { update(); }};
};

} // namespace tf::betelgeuse
