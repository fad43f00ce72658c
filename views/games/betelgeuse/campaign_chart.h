#pragma once

#include "model/items/betelgeuse/mission_model.h"
#include "views/board/board_view.h"
#include "views/board/tween.h"

#include <QItemSelectionModel>

namespace tf::betelgeuse {

/// The campaign as a chart of the sky: a constellation for each chapter, and a star for each
/// mission. Its places are the model's rows.
class CampaignChart : public BoardView
{
    Q_OBJECT

public:
    CampaignChart(const MissionModel &missions, QItemSelectionModel &selection);

    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;

    /// Has a mission's star flare up.
    void celebrate(int row);

signals:
    /// The current mission is to be played.
    void activated();

protected:
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    int current() const { return m_selection.currentIndex().row(); }
    void choose(int row);
    std::optional<int> rowAt(QPointF pixel) const;
    void paintChapter(QPainter &painter, int chapter) const;
    void paintMission(QPainter &painter, int row) const;
    void paintName(QPainter &painter, int row) const;

    const MissionModel &m_missions;
    QItemSelectionModel &m_selection;
    QGraphicsScene m_scene;
    std::optional<int> m_pointed;
    int m_flaring = 0;
    Tween m_flare;
};

} // namespace tf::betelgeuse
