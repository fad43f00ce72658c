#include "model/games/evopawness/transposition_table.h"

#include "model/core/random.h"

#include <algorithm>

namespace tf::evopawness {

TranspositionTable::TranspositionTable(qint64 nodes)
    : m_entries(std::bit_ceil(std::size_t(std::clamp<qint64>(nodes / 4, 1 << 10, 1 << 20))))
{}

// The turn is part of the key because runes and draws depend on it. It also means that an entry
// is only met at the ply that stored it, so the score of a forced win needs no adjusting.
std::uint64_t TranspositionTable::keyOf(const Board &board)
{
    std::uint64_t counters = board.turn << 16 | board.quiet;
    for (const std::uint8_t mana : board.mana)
        counters = counters << 7 | mana;
    for (const Rune &rune : board.runes)
        counters = counters << 1 | (rune.square == Square::None ? 0 : 1);

    std::uint64_t key = Random(counters).next();
    for (const Piece &piece : board.pieces)
        key += Random(std::bit_cast<std::uint64_t>(piece)).next();
    return key;
}

const TranspositionTable::Entry *TranspositionTable::find(std::uint64_t key) const
{
    const Entry &entry = m_entries[key & (m_entries.size() - 1)];
    return entry.key == key && entry.bound != Bound::None ? &entry : nullptr;
}

} // namespace tf::evopawness
