#pragma once

#include "controllers/client/presence.h"
#include "model/items/row_model.h"

namespace tf {

/// The latest lines of chat, the oldest first.
class ChatModel : public RowModel<Remark, &Remark::id>
{
public:
    void add(const Remark &remark);

protected:
    QVariant field(const Remark &remark, int column, int role) const override;
};

} // namespace tf
