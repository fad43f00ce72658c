#pragma once

#include "model/core/encoding.h"
#include "model/match/match.h"

namespace tf {

/// A match as a learner plays it: by numbered choices, and seeing arrays.
class Episode
{
public:
    /// Takes a version of the encoding that the game has.
    Episode(Match match, int version);

    static Error forbidden(qint64 choice);

    const Match &match() const { return m_match; }
    const Encoding &encoding() const { return *m_encoding; }
    int version() const { return m_version; }
    const std::vector<int> &draft() const { return m_draft; }

    /// Made from the seat's own view, even once the game is over. The arrays begin as zeros, and
    /// the mask stays so unless it is the seat's turn.
    void observe(int seat, std::span<float> observation, std::span<std::int8_t> mask) const;
    float lead(int seat) const { return m_encoding->lead(*viewOf(seat), seat); }
    /// What choosing this would play, if it would finish an action.
    Expected<std::optional<QString>> actionAfter(int choice) const;
    /// For the seat to move. A refusal changes nothing.
    Status choose(int choice);
    /// Plays a whole action, in place of any that was begun.
    Status play(const QString &action);

private:
    std::shared_ptr<const SeatView> viewOf(int seat) const;
    void listChoices();

    Match m_match;
    int m_version;
    std::unique_ptr<const Encoding> m_encoding;
    std::vector<int> m_draft;
    std::vector<int> m_choices; ///< Those that may come next.
};

} // namespace tf
