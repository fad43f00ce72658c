#pragma once

#include "model/core/coach.h"
#include "model/match/match.h"

namespace tf {

/// Each seat's chance of winning, once the game is over.
QList<double> finalChances(const Outcome &outcome, int seats);

/// Follows a match action by action for a review's graph. Where a turn is many orders it asks the
/// coach only once the turn is over, since half-given orders say little, and a turn in which
/// nothing happens leaves the chances as they were.
class GaugeReader
{
public:
    GaugeReader(const Match &match, Viewer viewer);

    /// To be called after each action that the viewer notices.
    const QList<Gauge> &readAfterAction();

private:
    QList<Gauge> read() const;

    const Match &m_match;
    Viewer m_viewer;
    QList<Gauge> m_gauges;
    bool m_hasNews = false; ///< Since they were read.
};

} // namespace tf
