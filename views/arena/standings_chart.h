#pragma once

#include "controllers/arena/arena_run.h"

#include <QWidget>

namespace tf {

/// Each player's Elo as a dot on the bar of its 95% interval.
class StandingsChart : public QWidget
{
public:
    explicit StandingsChart(const ArenaRun &run);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// The Elo at either edge of the plot: a round number that takes in all that is finite.
    double reach() const;

    const ArenaRun &m_run;
};

} // namespace tf
