#pragma once

#include "controllers/client/client.h"
#include "controllers/puzzles/puzzle_run.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace tf {

/// Says what a puzzle asks and how the attempt stands. It shows itself only during one.
class PuzzleBar : public QFrame
{
    Q_OBJECT

public:
    PuzzleBar(PuzzleRun &run, const Client &client);

protected:
    void resizeEvent(QResizeEvent *) override { fitDetail(); }

private:
    void refresh();
    void showButtons();
    void showScore();
    void fitDetail();
    QString title() const;
    QString heading() const;
    QString detail() const;
    QString rushResult() const;
    QString reward() const;

    PuzzleRun &m_run;
    const Client &m_client;
    QLabel *m_score;
    QLabel *m_heading;
    QLabel *m_detail;
    QLabel *m_variation;
    QPushButton *m_copy;
    QPushButton *m_hint;
    QPushButton *m_retry;
    QPushButton *m_next;
    QPushButton *m_hub;
    QTimer m_ticker;
    QString m_spoken;
    bool m_hasWarnedOfTime = false;
};

} // namespace tf
