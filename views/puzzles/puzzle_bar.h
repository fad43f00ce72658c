#pragma once

#include "controllers/puzzles/puzzle_run.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tf {

/// Says what a puzzle asks and how the attempt stands. It shows itself only during one.
class PuzzleBar : public QFrame
{
    Q_OBJECT

public:
    explicit PuzzleBar(PuzzleRun &run);

private:
    void refresh();
    QString heading() const;
    QString detail() const;

    PuzzleRun &m_run;
    QLabel *m_heading;
    QLabel *m_detail;
    QPushButton *m_hint;
    QPushButton *m_retry;
    QPushButton *m_next;
};

} // namespace tf
