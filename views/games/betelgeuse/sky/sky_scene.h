#pragma once

#include "views/games/betelgeuse/sky/fleet_item.h"
#include "views/games/betelgeuse/sky/label_layer.h"
#include "views/games/betelgeuse/sky/order_arrow.h"
#include "views/games/betelgeuse/sky/star_item.h"

#include <QGraphicsScene>

namespace tf::betelgeuse {

/// The star map, with an item for each star, standing order and fleet.
class SkyScene : public QGraphicsScene
{
public:
    SkyScene(const Models &models, const Input &input, QObject *parent);

    OrderArrow &orderArrow() const { return *m_orderArrow; }
    LabelLayer &labels() const { return *m_labels; }
    const BattleLayer &battles() const { return *m_battles; }
    const Spotlight &spotlight() const { return m_spotlight; }
    /// The radius is a star's, in the scene's units at the present zoom.
    void animate(const Event &event, qreal starRadius);

private:
    void follow(Frame::Cause cause);
    void glide(qreal progress);
    void aimSpotlight();
    int originOf(const Battle &battle) const;

    const Models &m_models;
    const Input &m_input;
    int m_turn = 0;
    /// Where the pointer has lain since the last turn ended, which must not dim the new one.
    int m_restingOn = noStar;
    Tween m_glide{[this](qreal progress) { glide(progress); }};
    std::vector<Fleet> m_flying;
    std::vector<Fleet> m_flewBefore; ///< In the frame before this one.
    Spotlight m_spotlight{[this] { update(); }};
    BattleLayer *m_battles;
    RowItems<RallyItem> m_rallies;
    RowItems<StarItem> m_stars;
    RowItems<FleetItem> m_fleets;
    OrderArrow *m_orderArrow;
    LabelLayer *m_labels;
};

} // namespace tf::betelgeuse
