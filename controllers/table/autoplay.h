#pragma once

#include "controllers/agents/pace.h"
#include "controllers/table/host.h"
#include "controllers/table/program_gate.h"
#include "model/core/objective.h"

namespace tf {

/// The schedule of a game in the window: when the actions that no human chooses are played, at a
/// pace that people can follow, and what happens when an agent fails.
class Autoplay : public QObject
{
    Q_OBJECT

public:
    /// Who is watching. They are not kept waiting for what they cannot see.
    struct Audience
    {
        Viewer viewer = Viewer::bystander();
        bool isLookingBack = false; ///< Play waits for them.
    };

    Autoplay(Host &host, ProgramGate &programs, Random random);

    std::optional<Host::Terms> nextTerms();
    BotStatus status() const;

    // These apply from the next action on.
    void setPace(Pace pace) { m_pace = pace; }
    void setSpeed(int factor) { m_speed = factor; }
    void setAudience(Audience audience) { m_audience = audience; }

    /// If there is one, it plays the bots' seats.
    const Objective *objective() const { return m_objective.get(); }
    void setObjective(std::shared_ptr<const Objective> objective)
    {
        m_objective = std::move(objective);
    }

    void setPaused(bool isPaused);
    /// Has the bot play at once, with the best that it has; while paused, one action.
    void moveNow();
    Status skipToResult();
    bool isSkipping() const { return m_isSkipping; }

signals:
    void noticed(const QString &text);
    /// The same for what names a file, and so is not for guests.
    void warned(const QString &text);

private:
    Script script() const;
    void followAction();
    void warnOfWeights();
    void recover(const QString &cause, Fault fault);
    std::chrono::milliseconds nextPause(int speed) const;
    bool wouldOverwriteHistory() const;
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    std::shared_ptr<const Objective> m_objective;
    ProgramGate &m_programs;
    Random m_random;
    Pace m_pace;
    Audience m_audience;
    int m_speed = 1;
    bool m_isPaused = false;
    bool m_isSkipping = false;
    bool m_allowsOneAction = false;
};

} // namespace tf
