#pragma once

#include "model/items/mark_model.h"
#include "views/board/tween.h"
#include "views/games/betelgeuse/sky/star_item.h"

#include <QPointer>

namespace tf::betelgeuse {

class LabelPlacer;

/// Every label of the map. They are one item because they must give way to each other.
class LabelLayer : public ChartItem<QGraphicsItem>
{
public:
    LabelLayer(const Models &models, const Input &input, const RowItems<StarItem> &stars,
               const Tween &glide, const Spotlight &spotlight);

    /// Keeps labels from under the arrows that the coach draws over the map.
    void makeRoomFor(const MarkModel &marks) { m_marks = &marks; }
    /// Garrisons keep their places whatever the coach draws, so they are painted again over that.
    void paintOverMarks(QPainter &painter) const;

private:
    void paintOn(QPainter &painter, const Chart &chart) const override;
    void keepShapesClear(LabelPlacer &labels, const Chart &chart) const;
    void labelThreats(LabelPlacer &labels, const Chart &chart) const;
    void numberStars(LabelPlacer &labels, const Chart &chart, bool areUrgent) const;
    void labelOrder(LabelPlacer &labels, const Chart &chart) const;
    void labelInbound(LabelPlacer &labels, const Chart &chart) const;
    void labelFleets(LabelPlacer &labels, const Chart &chart) const;
    qreal outerRadiusOf(int star, const Chart &chart) const;

    const Input &m_input;
    const RowItems<StarItem> &m_stars;
    const Tween &m_glide;
    const Spotlight &m_spotlight;
    QPointer<const MarkModel> m_marks;
};

} // namespace tf::betelgeuse
