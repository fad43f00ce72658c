#pragma once

#include "model/core/encoding.h"
#include "model/match/match.h"

namespace tf {

/// A match as a learner plays it: by numbered choices, and seeing arrays.
class Episode
{
public:
    /// Takes a game that has an encoding.
    explicit Episode(Match match);

    const Match &match() const { return m_match; }
    const Encoding &encoding() const { return *m_encoding; }
    const std::vector<int> &draft() const { return m_draft; }

    /// Made from the seat's own view, even once the game is over. The arrays begin as zeros, and
    /// the mask stays so unless it is the seat's turn.
    void observe(int seat, std::span<float> observation, std::span<std::int8_t> mask) const;
    /// For the seat to move. A refusal changes nothing.
    Status choose(int choice);
    /// Plays a whole action, in place of any that was begun.
    Status play(const QString &action);

private:
    std::shared_ptr<const SeatView> viewOf(int seat) const;
    void listChoices();

    Match m_match;
    std::unique_ptr<const Encoding> m_encoding;
    std::vector<int> m_draft;
    std::vector<int> m_choices; ///< Those that may come next.
};

} // namespace tf
