#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/client/client.h"
#include "controllers/coach/reviewed_action.h"
#include "controllers/play/pace.h"

namespace tf {

class Host;

/// Reviews the open game off the GUI thread. It closes once the game or its viewer changes.
class ReviewRun : public QObject
{
    Q_OBJECT

public:
    ReviewRun(const Host &host, Client &client, QObject *parent = nullptr);

    RowModel<ReviewedAction> actions;
    /// The worst few graded actions, the worst first; or all of them in order.
    RowModel<ReviewedAction> listed;

    void setPace(Pace pace) { m_pace = pace; }

    void start();
    /// Stops, and keeps what has been found.
    void cancel();
    void close();
    void listAll(bool listsAll);

    bool isOpen() const { return m_viewer.has_value(); }
    bool isRunning() const { return m_isRunning; }
    /// How many actions it goes through.
    int stepCount() const { return m_stepCount; }
    /// The turn that the last of them leads to.
    int lastTurn() const { return m_lastTurn; }
    /// A line for each seat that was graded.
    QStringList summary() const;

signals:
    void changed();

private:
    void add(const ReviewedAction &action);

    const Host &m_host;
    Client &m_client;
    Pace m_pace;
    std::optional<Viewer> m_viewer; ///< While it is open.
    int m_stepCount = 0;
    int m_lastTurn = 0;
    QList<Performance> m_performances;
    bool m_isRunning = false;
    bool m_listsAll = false;
    AiThread m_thread;
};

} // namespace tf
