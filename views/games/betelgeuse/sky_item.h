#pragma once

#include "model/items/mark_model.h"
#include "views/board/tween.h"
#include "views/games/betelgeuse/chart.h"

#include <QGraphicsObject>
#include <QPointer>

namespace tf::betelgeuse {

class LabelPlacer;

/// The whole star map, painted from the item models. It is one item because its labels must
/// give way to each other.
class SkyItem : public QGraphicsObject
{
public:
    explicit SkyItem(const Models &models);

    /// While an order is being dragged, where the pointer is in the scene.
    void dragTo(std::optional<QPointF> point);
    void showCursorOn(int star);
    /// Keeps labels from under the arrows that the coach draws over the map.
    void makeRoomFor(const MarkModel &marks) { m_marks = &marks; }

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *viewport) override;

private:
    void follow(Frame::Cause cause);
    qreal shownTurn() const { return m_turn - 1 + m_glide.progress(); }
    bool isRoomy(const Chart &chart) const
    {
        return chart.starRadius() > 7 || m_models.stars.rowCount() <= 40;
    }
    void paintRallies(QPainter &painter, const Chart &chart) const;
    void paintFleets(QPainter &painter, const Chart &chart) const;
    void paintOrder(QPainter &painter, const Chart &chart, const QTransform &toPixels) const;
    void paintStars(QPainter &painter, const Chart &chart) const;
    qreal outerRadius(const Chart &chart, const StarRow &star) const;
    void paintLabels(LabelPlacer &labels, const Chart &chart) const;
    void labelStars(LabelPlacer &labels, const Chart &chart, bool areOwned) const;
    void labelFleet(LabelPlacer &labels, const Chart &chart, const FleetRow &row) const;

    const Models &m_models;
    QPointer<const MarkModel> m_marks;
    int m_turn = 0;
    QList<FleetRow> m_shownFleets;
    QList<FleetRow> m_landing; ///< Already gone from the model, but still gliding in.
    std::optional<QPointF> m_dragPoint;
    int m_cursor = noStar;
    Tween m_glide{[this](qreal) { update(); }};
};

} // namespace tf::betelgeuse
