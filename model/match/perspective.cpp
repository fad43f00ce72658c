#include "model/match/perspective.h"

#include <algorithm>

namespace tf {

namespace {

HistoryEntry cutDown(const Match::Entry &entry, Viewer viewer, bool hasSecrets)
{
    const Played &played = entry.played;
    return {entry.turn,
            entry.seat,
            entry.isReadableBy(viewer) && !entry.isResignation ? played.action : QString(),
            hasSecrets ? played.events->seenBy(viewer) : played.events,
            entry.isResignation,
            entry.isOnTime,
            !entry.forfeit.isEmpty()};
}

} // namespace

std::optional<HistoryChange> Perspective::follow(const Match &match)
{
    const auto &entries = match.entries();
    const int before = stepCount();
    const auto stillHolds = [&](const Step &step) {
        return step.cursorAfter <= match.length()
               && entries[step.cursorAfter - 1].serial == step.serial;
    };
    m_steps.erase(std::ranges::partition_point(m_steps, stillHolds), m_steps.end());

    HistoryChange change{stepCount()};
    auto entry = std::ranges::upper_bound(entries, m_lastSerial, {}, &Match::Entry::serial);
    change.added.reserve(entries.end() - entry);
    for (; entry != entries.end(); ++entry) {
        m_lastSerial = entry->serial;
        if (!entry->isNoticedBy(m_viewer))
            continue;
        m_steps.push_back({int(entry - entries.begin()) + 1, entry->serial});
        change.added.push_back(cutDown(*entry, m_viewer, match.hasSecrets()));
    }
    if (change.kept == before && change.added.empty())
        return std::nullopt;
    return change;
}

int Perspective::stepOf(int cursor) const
{
    return int(std::ranges::upper_bound(m_steps, cursor, {}, &Step::cursorAfter) - m_steps.begin());
}

int Perspective::cursorAt(const Match &match, int step) const
{
    if (step == stepOf(match.cursor()))
        return match.cursor();
    return step > 0 ? m_steps[step - 1].cursorAfter : 0;
}

Frame Perspective::frameAt(const Match &match, int step) const
{
    Frame frame = match.frameAt(cursorAt(match, step), m_viewer);
    frame.step = step;
    return frame;
}

} // namespace tf
