#pragma once

#include "controllers/play/host.h"
#include "controllers/play/lesson.h"
#include "controllers/play/pace.h"
#include "controllers/play/program_gate.h"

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

    Autoplay(Host &host, const Lesson &lesson, ProgramGate &programs, Random random);

    std::optional<Host::Terms> nextTerms();
    BotStatus status() const;

    // These apply from the next action on.
    void setPace(Pace pace) { m_pace = pace; }
    void setSpeed(int factor) { m_speed = factor; }
    void setAudience(Audience audience) { m_audience = audience; }

    void setPaused(bool isPaused);
    /// Has the bot play at once, with the best that it has; while paused, one action.
    void moveNow();
    Status skipToResult();
    bool isSkipping() const { return m_isSkipping; }

signals:
    void noticed(const QString &text);

private:
    void followAction();
    void recover(const QString &cause, Fault fault);
    std::chrono::milliseconds nextPause(int speed) const;
    bool wouldOverwriteHistory() const;
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    const Lesson &m_lesson;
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
