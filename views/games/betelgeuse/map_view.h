#pragma once

#include "views/board/board_view.h"
#include "views/games/betelgeuse/sky/sky_scene.h"

namespace tf::betelgeuse {

/// The star map's view: zooms, pans, and tells the input controller what was clicked or dragged.
class MapView : public BoardView
{
    Q_OBJECT

public:
    MapView(const Models &models, Input &input);

    void zoomBy(qreal factor, std::optional<QPoint> anchor = {});
    void zoomToFit();

    void showMarks(const MarkModel &marks) override;
    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    void fitScene() override;

private:
    struct Press
    {
        QPoint start;
        QPointF focus;                  ///< The view's centre at the time, for panning.
        int source = noStar;            ///< The viewer's own star, if the press was on one.
        std::optional<QList<int>> kept; ///< If it draws a box, the stars selected before.
        bool isDrag = false;
    };

    Chart chart() const { return {m_models, viewportTransform()}; }
    QRectF mapArea() const;
    void drag(QPoint pixel);
    void reveal(QPointF pixel);
    void followCursor(int star);
    void followFleetSelection(const QItemSelection &selected);
    void follow(Frame::Cause cause);

    const Models &m_models;
    Input &m_input;
    SkyScene *m_sky;
    qreal m_zoom = 1; ///< 1 fits the whole map.
    QPointF m_focus;
    std::optional<Press> m_press;
    QRect m_box; ///< Being drawn around stars to select.
    QPixmap m_starField;
};

} // namespace tf::betelgeuse
