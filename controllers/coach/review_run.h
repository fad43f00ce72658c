#pragma once

#include "controllers/coach/review.h"
#include "controllers/play/game_controller.h"

namespace tf {

/// Reviews the open game off the GUI thread. It closes once the game or its viewer changes.
class ReviewRun : public QObject
{
    Q_OBJECT

public:
    explicit ReviewRun(GameController &controller, QObject *parent = nullptr);

    RowModel<ReviewedAction> actions;
    /// The worst few graded actions, the worst first; or all of them in order.
    RowModel<ReviewedAction> listed;

    void start();
    /// Stops, and keeps what has been found.
    void cancel();
    void close();
    void listAll(bool listsAll);

    bool isOpen() const { return m_revision.has_value(); }
    bool isRunning() const { return m_isRunning; }
    const ReviewPlan &plan() const { return m_plan; }
    /// A line for each seat that was graded.
    QStringList summary() const;

signals:
    void changed();

private:
    void add(const ReviewedAction &action);

    GameController &m_controller;
    ReviewPlan m_plan;
    QList<Performance> m_performances;
    std::optional<Match::Revision> m_revision;
    bool m_isRunning = false;
    bool m_listsAll = false;
    AiThread m_thread;
};

} // namespace tf
