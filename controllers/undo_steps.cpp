#include "controllers/undo_steps.h"

namespace tf {
namespace {

bool isStop(const Match &match, int cursor)
{
    const Match::Entry &next = match.entries()[cursor];
    const Setup &setup = match.setup();
    return setup.humans().isEmpty() || (setup.seats[next.seat].player.isHuman() && !next.wasForced);
}

} // namespace

std::optional<int> previousDecision(const Match &match)
{
    for (int cursor = match.cursor() - 1; cursor >= 0; --cursor) {
        if (isStop(match, cursor))
            return cursor;
    }
    return std::nullopt;
}

std::optional<int> nextDecision(const Match &match)
{
    if (match.cursor() == match.length())
        return std::nullopt;
    int cursor = match.cursor() + 1;
    while (cursor < match.length() && !isStop(match, cursor))
        ++cursor;
    return cursor;
}

} // namespace tf
