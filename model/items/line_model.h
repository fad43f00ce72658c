#pragma once

#include "model/core/coach.h"
#include "model/items/row_model.h"

namespace tf {

/// A row for each line that a search expects: its outlook, and then a column for each action.
class LineModel : public RowModel<Line>
{
public:
    static constexpr int mostActions = 8;

protected:
    QStringList headings() const override { return QStringList(1 + mostActions); }

    QVariant field(const Line &line, int column, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return column == 0 ? line.outlook : line.actions.value(column - 1);
    }
};

} // namespace tf
