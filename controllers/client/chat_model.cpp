#include "controllers/client/chat_model.h"

#include "model/base/text.h"

namespace tf {

void ChatModel::add(const Remark &remark)
{
    constexpr int mostKept = 500;
    setRows(rows().mid(rowCount() < mostKept ? 0 : 1) + QList{remark});
}

QVariant ChatModel::field(const Remark &remark, int /*column*/, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    if (remark.seat || m_place == Place::Lobby)
        return Tr::tr("%1: %2").arg(remark.name, remark.text);
    return Tr::tr("%1 (watching): %2").arg(remark.name, remark.text).trimmed();
}

} // namespace tf
