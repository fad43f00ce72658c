#pragma once

#include "controllers/agents/ai_thread.h"
#include "model/match/match.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tf {

/// How fast the program plays.
struct Pace
{
    std::chrono::milliseconds pause{300};         ///< The least time from one action to the next.
    std::chrono::milliseconds thinkingTime{1000}; ///< For a bot's whole turn.
    int threads = 1;
    std::chrono::milliseconds grace{5000}; ///< How far another program may overrun its time.
};

/// Comes up with the actions that no human chooses, a bot's or a forced one, at a pace to follow.
class AutoPlayer : public QObject
{
    Q_OBJECT

public:
    explicit AutoPlayer(Seed botSeed, QObject *parent = nullptr);
    ~AutoPlayer() override;

    const Pace &pace() const { return m_pace; }
    void setPace(Pace pace) { m_pace = pace; }
    /// Divides both the pause and the thinking time.
    void setSpeed(int factor) { m_speed = factor; }
    /// Starts on the match's next action. The viewer is not kept waiting for what it cannot see.
    /// A scripted action takes the place of the bot's.
    void begin(const Match &match, Viewer viewer, const std::optional<QString> &scripted);
    void hurry();
    void cancel();
    /// Ends the other programs that were playing. Each starts afresh when it is next needed.
    void dismissPrograms();
    bool isBusy() const { return m_isThinking || m_action.has_value(); }

signals:
    void chosen(const QString &action);
    void failed(const QString &cause);

private:
    struct Programs;

    void askBot(const Match &match, std::chrono::milliseconds time);
    void askProgram(const Match &match, std::chrono::milliseconds time);
    void hold(const Expected<QString> &action);
    void releaseIfDue();

    AiThread m_ai;
    std::shared_ptr<Programs> m_programs; ///< Touched on the AI thread alone.
    bool m_isThinking = false;
    Pace m_pace;
    int m_speed = 1;
    Random m_botSeeds;
    QTimer m_pause;
    QElapsedTimer m_clock;
    std::chrono::milliseconds m_spentThisTurn{0};
    std::optional<QString> m_action;
};

} // namespace tf
