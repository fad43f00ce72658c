#pragma once

#include "model/items/row_model.h"

namespace tf {

/// Calls back with the row at a fixed place, such as a seat's, when it comes and when it changes.
template <class Row, class Callback>
void followRow(const RowModel<Row> &model, int row, QObject *context, Callback callback)
{
    const auto follow = [&model, row, callback](int first, int last) {
        if (first <= row && row <= last)
            callback(model.at(row));
    };
    QObject::connect(&model, &QAbstractItemModel::rowsInserted, context,
                     [follow](const QModelIndex &, int first, int last) { follow(first, last); });
    QObject::connect(&model, &QAbstractItemModel::dataChanged, context,
                     [follow](const QModelIndex &first, const QModelIndex &last) {
                         follow(first.row(), last.row());
                     });
    follow(0, model.rowCount() - 1);
}

} // namespace tf
