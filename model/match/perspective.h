#pragma once

#include "model/match/history.h"
#include "model/match/match.h"

namespace tf {

/// A match as one viewer follows it. Its steps are the actions that the viewer noticed, so nothing
/// here can count another seat's secret ones.
class Perspective
{
public:
    explicit Perspective(Viewer viewer = Viewer::bystander()) : m_viewer(viewer) {}

    Viewer viewer() const { return m_viewer; }
    /// Catches up with the match, which must be the same one every time. Nothing if the viewer's
    /// history is as it was.
    std::optional<HistoryChange> follow(const Match &match);

    /// The undone ones too.
    int stepCount() const { return int(m_steps.size()); }
    int stepOf(int cursor) const;
    /// Just after the step's action or, for the step where the game stands, the match's own cursor.
    int cursorAt(const Match &match, int step) const;
    Frame frameAt(const Match &match, int step) const;

private:
    struct Step
    {
        int cursorAfter = 0;
        quint64 serial = 0;
    };

    Viewer m_viewer;
    std::vector<Step> m_steps;
    quint64 m_lastSerial = 0;
};

} // namespace tf
