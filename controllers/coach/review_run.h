#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/agents/pace.h"
#include "controllers/client/client.h"
#include "controllers/coach/reviewed_action.h"

namespace tf {

class Profile;
class Screen;

/// Reviews the open game off the GUI thread. It closes once the game or its viewer changes.
class ReviewRun : public QObject
{
    Q_OBJECT

public:
    ReviewRun(Screen &screen, Client &client, Profile &profile, QObject *parent = nullptr);

    /// In order. While it runs they may begin in the middle of the game.
    RowModel<ReviewedAction> actions;
    /// The deciding moments and then the humans' other faults, or else all their actions in order.
    /// With no human, every seat's.
    RowModel<ReviewedAction, &ReviewedAction::step> listed;

    void setPace(Pace pace) { m_pace = pace; }

    /// Shows the review that is stored with the game, if there is one.
    void start() { open(true); }
    /// Thinks again, and stores the new review in place of the old.
    void redo() { open(false); }
    /// Stops, and keeps what has been found.
    void cancel();
    void close();
    void listAll(bool listsAll);
    /// Otherwise the past shows only what a lone human knew then.
    void showHidden(bool showsHidden);
    bool canHide() const;

    bool isOpen() const { return m_viewer.has_value(); }
    bool isRunning() const { return m_isRunning; }
    bool wasRecalled() const { return m_wasRecalled; }
    /// How many actions it goes through.
    int stepCount() const { return m_stepCount; }
    int firstTurn() const { return m_firstTurn; }
    /// The turn that the last of them leads to.
    int lastTurn() const { return m_lastTurn; }
    /// A line for each seat that was graded.
    const QStringList &summary() const { return m_summary; }
    /// Those of the listed seats, in order.
    QList<ReviewedAction> faults() const;

signals:
    void changed();

private:
    void open(bool mayRecall);
    void add(const QList<ReviewedAction> &found);
    void relist();
    void summarize();
    bool isListed(const ReviewedAction &action) const;

    Screen &m_screen;
    Client &m_client;
    Profile &m_profile;
    Pace m_pace;
    std::optional<Viewer> m_viewer; ///< While it is open.
    int m_stepCount = 0;
    int m_firstTurn = 0;
    int m_lastTurn = 0;
    QStringList m_summary;
    bool m_wasRecalled = false;
    bool m_isRunning = false;
    bool m_listsAll = false;
    AiThread m_thread;
};

} // namespace tf
