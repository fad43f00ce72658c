#pragma once

#include "model/items/evopawness/rows.h"
#include "views/board/tween.h"

#include <QWidget>

namespace tf::evopawness {

/// One player's mana, with a mark at the cost of each thing that it buys.
class ManaBar : public QWidget
{
    Q_OBJECT

public:
    ManaBar();

    void setPlayer(const PlayerRow &player);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal shownMana() const { return mix(m_oldMana, qreal(m_player.mana), m_change.progress()); }
    qreal placeOf(qreal mana, const QRectF &bar) const;
    void paintBar(QPainter &painter, const QRectF &bar) const;
    void paintCosts(QPainter &painter, const QRectF &bar) const;

    PlayerRow m_player;
    qreal m_oldMana = 0;
    Tween m_change{[this](qreal) { update(); }};
};

} // namespace tf::evopawness
