#include "controllers/table/feed.h"

namespace tf {

namespace {

void append(HistoryChange &change, std::span<const HistoryEntry> entries)
{
    for (const HistoryEntry &entry : entries)
        change.added << entry;
}

} // namespace

std::optional<message::Update> Feed::news()
{
    const Standing now = standing();
    // A new frame would disturb someone who is giving orders, so a simultaneous turn comes whole.
    const std::vector<HistoryEntry> waiting = waitingOrders();
    if (std::exchange(m_stage, m_table.turns().stage()) == m_stage && now.count == m_standing.count
        && now.hasBegun == m_standing.hasBegun && std::ssize(waiting) == m_waitingCount)
        return std::nullopt;

    const Standing before = std::exchange(m_standing, now);
    const int stepsBefore = m_perspective.stepCount();
    auto history = m_perspective.follow(match());
    const int waitingBefore = std::exchange(m_waitingCount, int(waiting.size()));
    const int stepBefore =
        std::exchange(m_step, m_perspective.stepOf(match().cursor()) + m_waitingCount);
    if (!history && now == before && m_step == stepBefore)
        return std::nullopt;

    // Orders that wait come after the last step that has been played.
    const int stillSent = history || waitingBefore > m_waitingCount ? 0 : waitingBefore;
    if (!history)
        history = HistoryChange{stepsBefore + stillSent};
    append(*history, std::span(waiting).subspan(stillSent));

    message::Update update{.history = std::move(history), .frame = present()};
    update.frame->cause = m_step > stepBefore ? Frame::Cause::Action : Frame::Cause::Seek;
    if (now.seats != before.seats)
        update.setup = match().setup();
    return update;
}

message::Update Feed::catchUp() const
{
    HistoryChange history = Perspective(viewer()).follow(match()).value_or(HistoryChange{});
    history.added.resize(m_perspective.stepCount());
    append(history, waitingOrders());
    message::Update update{
        .setup = match().setup(), .history = std::move(history), .frame = present()};
    update.frame->cause = Frame::Cause::NewMatch;
    return update;
}

Frame Feed::frameAt(int step) const
{
    const int waitingShown = step - (m_step - m_waitingCount);
    const bool isAmongOrders = m_waitingCount > 0 && waitingShown >= 0;
    Frame frame =
        step == m_step || isAmongOrders ? present() : m_perspective.frameAt(match(), step);
    frame.cause = Frame::Cause::Seek;
    if (step == m_step)
        return frame;
    if (isAmongOrders)
        frame.view = m_table.turns().orders().view(match(), *viewer().seat(), waitingShown);
    if (isAmongOrders && waitingShown > 0)
        frame.lastEvents = waitingOrders()[waitingShown - 1].events;
    frame.step = step;
    frame.isLookingBack = true;
    frame.awaitsHuman = false;
    return frame;
}

Feed::Standing Feed::standing() const
{
    Standing now{
        .hasBegun = m_table.hasBegun(), .toMove = match().toMove(), .seats = match().setup().seats};
    const auto seat = viewer().seat();
    if (seat) {
        now.count = m_table.turns().count(*seat);
        now.mayAct = m_table.awaits(*seat);
    }
    if (now.toMove && m_table.turns().takesOrdersAtOnce())
        now.toMove = now.mayAct ? seat : m_table.thinking().value(0, *now.toMove);
    return now;
}

std::vector<HistoryEntry> Feed::waitingOrders() const
{
    const auto seat = viewer().seat();
    return seat ? m_table.turns().orders().historyOf(*seat) : std::vector<HistoryEntry>();
}

Frame Feed::present() const
{
    Frame frame = m_perspective.frameAt(match(), m_perspective.stepOf(match().cursor()));
    const Standing now = standing();
    if (viewer().seat() && m_table.turns().takesOrdersAtOnce())
        frame.view = m_table.turns().orders().view(match(), *viewer().seat());
    if (const auto waiting = waitingOrders(); !waiting.empty())
        frame.lastEvents = waiting.back().events;
    frame.step = m_step;
    frame.toMove = now.toMove;
    frame.awaitsHuman = now.mayAct;
    return frame;
}

} // namespace tf
