#pragma once

#include "model/match/match.h"

namespace tf {

/// Whether a human is still playing a game in which something is hidden.
bool keepsSecrets(const Match &match);

/// Knows which human is in front of the screen, and so whose secrets it may show.
class ScreenHolder
{
public:
    /// For a new match: a lone human has the screen; among several, nobody yet.
    void reset(const Match &match);
    /// Takes the screen from its holder once another human is due: anyone may be looking by now.
    void follow(const Match &match);
    void handToMover(const Match &match) { m_seat = match.toMove(); }

    bool awaitsHandOver(const Match &match) const;
    Viewer viewer(const Match &match) const;

private:
    std::optional<int> m_seat;
};

} // namespace tf
