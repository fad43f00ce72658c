#pragma once

#include "controllers/client/client.h"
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
    PuzzleBar(PuzzleRun &run, const Client &client);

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
