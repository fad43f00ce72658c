#pragma once

#include "controllers/ai_thread.h"
#include "model/core/match.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tf {

/// How fast the program plays.
struct Pace
{
    std::chrono::milliseconds pause{300};         ///< The least time from one action to the next.
    std::chrono::milliseconds thinkingTime{1000}; ///< For a bot's whole turn.
};

/// Comes up with the actions that no human chooses, a bot's or a forced one, at a pace to follow.
class AutoPlayer : public QObject
{
    Q_OBJECT

public:
    explicit AutoPlayer(Seed botSeed, QObject *parent = nullptr);

    void setPace(Pace pace) { m_pace = pace; }
    /// Divides both the pause and the thinking time.
    void setSpeed(int factor) { m_speed = factor; }
    /// Starts on the match's next action. The viewer is not kept waiting for what it cannot see.
    void begin(const Match &match, Viewer viewer);
    void hurry();
    void cancel();
    bool isBusy() const { return m_ai.isThinking() || m_action.has_value(); }

signals:
    void chosen(const QString &action);
    void failed(const QString &cause);

private:
    void hold(const QString &action);
    void releaseIfDue();

    AiThread m_ai;
    Pace m_pace;
    int m_speed = 1;
    Random m_botSeeds;
    QTimer m_pause;
    QElapsedTimer m_clock;
    std::chrono::milliseconds m_spentThisTurn{0};
    std::optional<QString> m_action;
};

} // namespace tf
