#include "controllers/table/undo_steps.h"

#include <algorithm>
#include <span>

namespace tf {
namespace {

bool isStop(const Match &match, int cursor, Viewer viewer)
{
    const Match::Entry &next = match.entries()[cursor];
    const Setup &setup = match.setup();
    // Stepping through another's secret orders would show how many there were.
    const bool isWithinTurn = cursor > 0 && match.entries()[cursor - 1].seat == next.seat;
    if (isWithinTurn && !match.entries()[cursor - 1].isReadableBy(viewer))
        return false;
    return setup.humans().isEmpty() || (setup.seats[next.seat].player.isHuman() && !next.wasForced);
}

} // namespace

std::optional<int> previousDecision(const Match &match, Viewer viewer)
{
    for (int cursor = match.cursor() - 1; cursor >= 0; --cursor) {
        if (isStop(match, cursor, viewer))
            return cursor;
    }
    return std::nullopt;
}

std::optional<int> nextDecision(const Match &match, Viewer viewer)
{
    if (match.cursor() == match.length())
        return std::nullopt;
    int cursor = match.cursor() + 1;
    while (cursor < match.length() && !isStop(match, cursor, viewer))
        ++cursor;
    return cursor;
}

bool needsConsent(const Match &match, int cursor)
{
    if (cursor >= match.cursor() || !match.hasSecrets() || match.setup().humans().size() < 2)
        return false;
    // The end of a game reveals everything.
    const auto undone = std::span(match.entries()).first(match.cursor()).subspan(cursor);
    return match.outcome() || std::ranges::any_of(undone, [](const Match::Entry &entry) {
               return entry.played.revealsSecret;
           });
}

} // namespace tf
