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

    /// Numbers the remark and makes its text plain.
    Expected<Entry> add(Entry entry);
    QList<Remark> since(qint64 id, bool isWatcher) const;

private:
    std::deque<Entry> m_entries;
};

} // namespace tf
