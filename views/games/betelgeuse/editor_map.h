#pragma once

#include "controllers/input/betelgeuse/map_editor.h"
#include "views/board/board_view.h"
#include "views/board/grid.h"
#include "views/games/betelgeuse/sky/fleet_item.h"
#include "views/games/betelgeuse/sky/star_item.h"

namespace tf::betelgeuse {

/// The map being edited: every cell of it, and each star with its garrison and production.
class EditorMap : public BoardView
{
    Q_OBJECT

public:
    explicit EditorMap(const MapEditor &editor);
    ~EditorMap() override;

    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;

protected:
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    class PlainStar;

    void follow(const Frame &frame);

    Models m_models;
    Grid m_grid;
    Tween m_noGlide{[](qreal) {}};
    Spotlight m_noSpotlight;
    QGraphicsScene m_scene;
    RowItems<RallyItem> m_rallies;
    RowItems<PlainStar> m_stars;
    RowItems<FleetItem> m_fleets;
};

} // namespace tf::betelgeuse
