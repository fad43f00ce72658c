#pragma once

#include <QString>

class QAbstractItemModel;
class QTableView;

namespace tf {

/// A table whose second column holds the names, and takes the room that is left.
QTableView *rankingTable(QAbstractItemModel &model, const QString &name);

} // namespace tf
