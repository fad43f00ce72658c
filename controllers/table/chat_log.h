#pragma once

#include "controllers/client/presence.h"
#include "model/base/expected.h"

#include <deque>

namespace tf {

/// The latest remarks of a hosted game, for guests that were away.
class ChatLog
{
public:
    struct Entry
    {
        Remark remark;
        bool isForWatchers = false; ///< They could otherwise coach a player.

        bool reaches(bool isWatcher) const { return isWatcher || !isForWatchers; }
    };

    static constexpr int mostKept = 100;

    /// These have been through add() on an earlier day. The earliest comes first.
    explicit ChatLog(std::deque<Entry> entries = {}) : m_entries(std::move(entries)) {}

    /// Numbers the remark and makes its text plain.
    Expected<Entry> add(Entry entry);
    QList<Remark> since(qint64 id, bool isWatcher) const;

private:
    std::deque<Entry> m_entries;
};

} // namespace tf
