#pragma once

#include "controllers/table/table.h"

namespace tf {

/// Knows which of the humans at a table's own screen is in front of it, and so whose secrets it may
/// show.
class ScreenHolder
{
public:
    explicit ScreenHolder(const Table &table) : m_table(table) {}

    /// Who may be shown a game that nobody has opened yet.
    static Viewer firstViewerOf(const Match &match);

    /// For a new match: a lone human has the screen; among several, nobody yet.
    void reset();
    /// Takes the screen from its holder once another human is due: anyone may be looking by now.
    void follow();
    void handOver() { m_seat = due(); }

    std::optional<int> seat() const { return m_seat; }
    /// The human whose turn it is; the holder, if it is theirs too.
    std::optional<int> due() const;
    bool awaitsHandOver() const;
    Viewer viewer() const;

private:
    const Match &match() const { return *m_table.match(); }

    const Table &m_table;
    std::optional<int> m_seat;
};

} // namespace tf
