#include "model/items/result_summary.h"

#include "model/base/text.h"

namespace tf {

QStringList PlacingModel::headings() const
{
    return QStringList{Tr::tr("Place")} + m_figureHeadings;
}

QVariant PlacingModel::field(const ResultSummary::Placing &row, int column, int role) const
{
    if (role == SeatColorRole && column == 0)
        return int(row.seat.color);
    if (role == EmphasisRole)
        return row.place == 1;
    if (role != Qt::DisplayRole)
        return {};
    return column == 0 ? Tr::tr("%1. %2").arg(QString::number(row.place), row.seat.name)
                       : QString::number(row.figures.value(column - 1));
}

} // namespace tf
