#include "views/club/ranking.h"

#include "views/style/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace tf {

QTableView *rankingTable(QAbstractItemModel &model, const QString &name)
{
    QTableView *table = plainTable(model, name);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    return table;
}

} // namespace tf
