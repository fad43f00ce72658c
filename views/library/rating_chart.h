#pragma once

#include "model/core/game.h"
#include "views/widgets/plot.h"

#include <QWidget>

namespace tf {

/// The user's rating at one game over time, against a line for each level.
class RatingChart : public QWidget
{
public:
    /// Each point is the seconds since 1970, and the rating then.
    RatingChart(const Game &game, QList<QPointF> history);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintLevels(QPainter &painter, const Plot &plot) const;
    void paintDates(QPainter &painter, const QRectF &area) const;

    const Game &m_game;
    QList<QPointF> m_history;
    double m_lowest = 0;
    double m_highest = 0;
};

} // namespace tf
