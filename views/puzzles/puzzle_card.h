#pragma once

#include "controllers/puzzles/puzzle_run.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace tf {

/// The start page's way to the puzzles: today's, or the hub. It reads no puzzle until it is used.
class PuzzleCard : public QFrame
{
    Q_OBJECT

public:
    PuzzleCard(const Catalog &catalog, PuzzleRun &run);

protected:
    void showEvent(QShowEvent *) override { showToday(); }

private:
    void showToday();

    PuzzleRun &m_run;
    QLabel *m_streak;
    QPushButton *m_daily;
    QTimer m_midnight;
};

} // namespace tf
