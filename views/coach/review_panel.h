#pragma once

#include "controllers/client/timeline.h"
#include "controllers/coach/advisor.h"
#include "controllers/coach/review_run.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace tf {

class ReviewGraph;

/// A review under the board: the graph, the worst decisions with what was better, and a summary.
class ReviewPanel : public QFrame
{
    Q_OBJECT

public:
    ReviewPanel(ReviewRun &run, const Client &client, Timeline &timeline, Advisor &advisor);

signals:
    /// The position to go on from is on the board.
    void retryRequested();
    /// It is about to hide while it has the focus.
    void closing();

private:
    QLayout *createHeading(ReviewGraph &graph);
    void showAction(const QModelIndex &index);
    void refresh();

    ReviewRun &m_run;
    const Client &m_client;
    Timeline &m_timeline;
    Advisor &m_advisor;
    QComboBox *m_gauges;
    QProgressBar *m_progress;
    QPushButton *m_retry;
    QPushButton *m_close;
    QLabel *m_summary;
};

} // namespace tf
