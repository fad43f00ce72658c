#include "views/network/nearby_panel.h"

#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

namespace tf {

NearbyPanel::NearbyPanel(const Catalog &catalog, const Endpoint &listening)
    : m_list(catalog), m_table(plainTable(m_list, tr("Games and clubs on your network")))
{
    m_table->setObjectName("nearby");
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const Status listens = m_list.listen(listening);
    QWidget *list = withPlaceholder(
        m_table, listens ? tr("Looking… A game or club appears here while it is open.")
                         : capitalized(listens.error().message) + u'.');
    list->setMinimumHeight(7 * fontMetrics().height());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("On your network")));
    layout->addWidget(list, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &NearbyPanel::choiceChanged);
    connect(m_table, &QTableView::doubleClicked, this, &NearbyPanel::activated);
    connect(&m_list, &NearbyList::rowsInserted, this, [this](const QModelIndex &, int row) {
        // The header measures by itself only when its first row comes.
        for (int column = 1; column < m_list.columnCount(); ++column)
            m_table->resizeColumnToContents(column);
        announce(*this, m_list.index(row, 0).data(Qt::AccessibleTextRole).toString());
    });
}

std::optional<Sighting> NearbyPanel::chosen() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_list.at(rows.first().row()));
}

void NearbyPanel::clearChoice()
{
    m_table->selectionModel()->clear();
}

} // namespace tf
