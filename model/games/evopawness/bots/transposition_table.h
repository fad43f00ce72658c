#pragma once

#include "model/games/evopawness/bots/evaluation.h"

#include <atomic>
#include <vector>

namespace tf::evopawness {

/// What a search has learnt about boards that it may meet again. Its threads share it with no lock.
class TranspositionTable
{
public:
    enum class Bound : std::uint8_t { None, Exact, Lower, Upper };

    struct Entry
    {
        Action best;
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::None;
    };

    /// Sized for a search of about this many nodes, up to 16 MiB, so that making it does not delay
    /// a stop.
    explicit TranspositionTable(qint64 nodes);

    static std::uint64_t keyOf(const Board &board, const Rules &rules);
    /// Its bound is None if there is no entry.
    Entry find(std::uint64_t key) const;
    void store(std::uint64_t key, Entry entry);

private:
    /// The check is the key XOR the entry, so halves from two threads match no key.
    struct Slot
    {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> entry;
    };

    std::vector<Slot> m_slots;
};

} // namespace tf::evopawness
