#pragma once

#include "controllers/client/presence.h"
#include "model/base/text.h"
#include "model/items/row_model.h"

namespace tf {

/// The latest lines of chat, the oldest first.
class ChatModel : public RowModel<Remark, &Remark::id>
{
public:
    void add(const Remark &remark)
    {
        constexpr int mostKept = 500;
        setRows(rows().mid(rowCount() < mostKept ? 0 : 1) + QList{remark});
    }

protected:
    QVariant field(const Remark &remark, int /*column*/, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
            return {};
        if (remark.seat)
            return Tr::tr("%1: %2").arg(remark.name, remark.text);
        return Tr::tr("%1 (watching): %2").arg(remark.name, remark.text).trimmed();
    }
};

} // namespace tf
