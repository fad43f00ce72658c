#pragma once

#include "controllers/table/autoplay.h"
#include "controllers/table/clocks.h"
#include "controllers/table/screen_holder.h"
#include "model/match/perspective.h"

namespace tf {

/// The host's side of one window. It decides whose view and which position are shown there, and
/// sends each change that this viewer may know of.
class Screen : public QObject
{
    Q_OBJECT

public:
    Screen(Host &host, Autoplay &autoplay, const Clocks &clocks);

    /// How the past is shown during a review.
    struct Hindsight
    {
        std::optional<int> seat; ///< If set, with only what this seat knew then.
        std::optional<int>
            invitesAt; ///< The step at which an action may be tried, though not played.

        bool operator==(const Hindsight &) const = default;
    };

    const Hindsight &hindsight() const { return m_hindsight; }
    void setHindsight(const Hindsight &hindsight);
    bool invitesATry() const { return m_pastStep && m_pastStep == m_hindsight.invitesAt; }

    Viewer viewer() const { return m_perspective.viewer(); }
    bool isLookingBack() const { return m_pastStep.has_value(); }
    bool awaitsHandOver() const;
    /// Whether the human at the screen may act now.
    bool awaitsHuman() const;
    /// The seat that the human at the screen may resign for.
    std::optional<int> resigner() const;
    int shownCursor() const { return m_perspective.cursorAt(match(), shownStep()); }

    void handOver();
    Status lookAt(int step);

signals:
    void sent(const tf::Message &message);

private:
    void showPresent(Frame::Cause cause);
    void show(std::optional<int> pastStep, Frame::Cause cause);
    void catchUp();
    void sendUpdate();
    Frame frame() const;
    Progress progress() const;
    int presentStep() const { return m_perspective.stepOf(match().cursor()); }
    int shownStep() const { return m_pastStep.value_or(presentStep()); }
    const Match &match() const { return *m_host.match(); }

    Host &m_host;
    Autoplay &m_autoplay;

    const Clocks &m_clocks;
    ScreenHolder m_holder;
    Perspective m_perspective;
    std::optional<int> m_pastStep;
    Hindsight m_hindsight;
    bool m_canBeRated = false;
    bool m_isBehind = false; ///< Actions have been skipped over since the last frame.

    // What is yet to be sent, once the host is waiting again.
    message::Update m_update;
    std::optional<Frame::Cause> m_cause;
    QStringList m_notices;
    // What was sent last.
    std::optional<Progress> m_progress;
    std::optional<BotStatus> m_bots;
};

} // namespace tf
