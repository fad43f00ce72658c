#pragma once

#include "controllers/client/timeline.h"
#include "controllers/coach/review_run.h"
#include "views/widgets/plot.h"

#include <QWidget>

namespace tf {

/// One gauge of a review over the turns, a line for each seat. Clicking or dragging looks back.
class ReviewGraph : public QWidget
{
    Q_OBJECT

public:
    ReviewGraph(const ReviewRun &run, const Client &client, Timeline &timeline);

    void showGauge(int gauge);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    Plot currentPlot() const;
    double highest() const;
    double valueOf(int row, int seat) const;
    bool showsChances() const;
    void paintTurnAxis(QPainter &painter, const Plot &plot) const;
    void paintSeat(QPainter &painter, const Plot &plot, int seat) const;

    const ReviewRun &m_run;
    const Client &m_client;
    Timeline &m_timeline;
    int m_gauge = 0;
};

/// The colour that stands for a grade.
QColor colorOf(Grade grade);

} // namespace tf
