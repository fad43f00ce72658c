#pragma once

#include <QAbstractItemView>

namespace tf {

/// Calls the slot for a row that is clicked, or activated by a key.
/// Not a loop over the two: under MinGW, a list of Qt's signals holds addresses that connect()
/// refuses.
template <class Context, class Slot>
void onRowChosen(const QAbstractItemView *view, const Context *context, const Slot &slot)
{
    QObject::connect(view, &QAbstractItemView::clicked, context, slot);
    QObject::connect(view, &QAbstractItemView::activated, context, slot);
}

} // namespace tf
