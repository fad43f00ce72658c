#pragma once

#include "model/games/evopawness/evaluation.h"

#include <vector>

namespace tf::evopawness {

/// What one search has learnt about boards that it may meet again.
class TranspositionTable
{
public:
    enum class Bound : std::uint8_t { None, Exact, Lower, Upper };
    struct Entry
    {
        std::uint64_t key = 0;
        Action best;
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::None;
    };

    /// Sized for a search of about this many nodes, up to 16 MiB.
    explicit TranspositionTable(qint64 nodes);

    static std::uint64_t keyOf(const Board &board);
    const Entry *find(std::uint64_t key) const;
    void store(const Entry &entry) { m_entries[entry.key & (m_entries.size() - 1)] = entry; }

private:
    std::vector<Entry> m_entries;
};

} // namespace tf::evopawness
