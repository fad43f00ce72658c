#pragma once

#include "controllers/agents/pace.h"
#include "controllers/table/host.h"
#include "controllers/table/program_gate.h"

namespace tf {

/// Who is at the table's own screen. They are not kept waiting for what they cannot see.
struct Audience
{
    Viewer viewer = Viewer::bystander();
    bool isLookingBack = false;
    bool awaitsHandOver = false;
    std::optional<int> due;   ///< The seat there whose turn it is,
    std::optional<int> actor; ///< and the same if it may act now.
};

/// A table's schedule: when the actions that no human chooses are played, at a
/// pace that people can follow, and what happens when an agent fails.
class Autoplay : public QObject
{
    Q_OBJECT

public:
    Autoplay(Host &host, ProgramGate &programs, Random random);

    std::optional<Host::Terms> nextTerms(const Audience &audience);
    BotStatus status(const Audience &audience) const;

    // These apply from the next action on.
    void setPace(Pace pace) { m_pace = pace; }
    void setSpeed(int factor) { m_speed = factor; }
    /// The bots wait while it is not yet known.
    void setPast(std::optional<Past> past);

    void setPaused(bool isPaused);
    /// Has the bot play at once, with the best that it has; while paused, one action.
    void moveNow();
    bool isPaused() const { return m_isPaused; }
    /// Whether the game goes on with no person left in it.
    bool botsAreAlone() const;
    Status skipToResult();
    bool isSkipping() const { return m_isSkipping; }

signals:
    void noticed(const QString &text);
    /// The same for what names a file, and so is not for guests.
    void warned(const QString &text);

private:
    void followAction();
    void warnOfWeights();
    void recover(const QString &cause, Fault fault);
    std::chrono::milliseconds nextPause(Viewer viewer, int speed) const;
    bool wouldOverwriteHistory() const;
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    ProgramGate &m_programs;
    Random m_random;
    Pace m_pace;
    std::optional<Past> m_past = Past();
    int m_speed = 1;
    bool m_isPaused = false;
    bool m_isSkipping = false;
    bool m_allowsOneAction = false;
};

} // namespace tf
