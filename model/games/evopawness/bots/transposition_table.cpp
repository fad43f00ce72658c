#include "model/games/evopawness/bots/transposition_table.h"

#include "model/base/random.h"

#include <algorithm>

namespace tf::evopawness {

TranspositionTable::TranspositionTable(qint64 nodes)
    : m_slots(std::bit_ceil(std::size_t(std::clamp<qint64>(nodes / 2, 1 << 10, 1 << 20))))
{}

std::uint64_t TranspositionTable::keyOf(const Board &board, const Rules &rules)
{
    // The counters matter in full only when a draw is within sight of the search.
    constexpr int sight = 40;
    const bool isDrawNear =
        board.quiet + sight > rules.quietLimit || board.turn + sight > rules.turnLimit;
    const bool isSupplyEnding = board.turn <= rules.supplyTurns;
    std::uint64_t counters = isDrawNear || isSupplyEnding ? board.turn << 16 | board.quiet
                                                          : board.turn % (2 * rules.runePeriod);
    for (const std::uint8_t mana : board.mana)
        counters = counters << 7 | mana;
    for (const Rune &rune : board.runes)
        counters = counters << 1 | (rune.square == Square::None ? 0 : 1);

    std::uint64_t key = Random(counters).next();
    for (const Piece &piece : board.pieces)
        key += piece.isAlive() ? Random(std::bit_cast<std::uint64_t>(piece)).next() : 0;
    return key;
}

TranspositionTable::Entry TranspositionTable::find(std::uint64_t key) const
{
    const Slot &slot = m_slots[key & (m_slots.size() - 1)];
    const std::uint64_t bits = slot.entry.load(std::memory_order_relaxed);
    return (slot.check.load(std::memory_order_relaxed) ^ bits) == key ? std::bit_cast<Entry>(bits)
                                                                      : Entry();
}

void TranspositionTable::store(std::uint64_t key, Entry entry)
{
    Slot &slot = m_slots[key & (m_slots.size() - 1)];
    const auto bits = std::bit_cast<std::uint64_t>(entry);
    slot.check.store(key ^ bits, std::memory_order_relaxed);
    slot.entry.store(bits, std::memory_order_relaxed);
}

} // namespace tf::evopawness
