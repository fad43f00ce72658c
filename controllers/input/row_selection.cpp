#include "controllers/input/row_selection.h"

namespace tf {

std::optional<int> RowSelection::row() const
{
    const QItemSelection ranges = selection();
    return ranges.isEmpty() ? std::nullopt : std::optional(ranges.first().top());
}

void RowSelection::selectRow(std::optional<int> row)
{
    if (row)
        setCurrentIndex(model()->index(*row, 0), ClearAndSelect | Rows);
    else
        clearSelection();
}

} // namespace tf
