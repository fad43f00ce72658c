#include "controllers/table/chat_log.h"

#include "model/base/text.h"

#include <QDateTime>

namespace tf {

Expected<ChatLog::Entry> ChatLog::add(Entry entry)
{
    Remark &remark = entry.remark;
    if (remark.text.toUcs4().size() > longestChatLine)
        return Error{Tr::tr("a remark may have at most %1 characters").arg(longestChatLine)};
    remark.text = plainLine(remark.text, longestChatLine);
    if (remark.text.isEmpty())
        return Error{Tr::tr("the remark is empty")};
    // By the time, so that it still rises after the host has been restarted.
    remark.id = std::max(QDateTime::currentMSecsSinceEpoch(),
                         m_entries.empty() ? 0 : m_entries.back().remark.id + 1);
    m_entries.push_back(entry);
    if (std::ssize(m_entries) > mostKept)
        m_entries.pop_front();
    return entry;
}

QList<Remark> ChatLog::since(qint64 id, bool isWatcher) const
{
    QList<Remark> remarks;
    for (const Entry &entry : m_entries) {
        if (entry.remark.id > id && entry.reaches(isWatcher))
            remarks << entry.remark;
    }
    return remarks;
}

} // namespace tf
