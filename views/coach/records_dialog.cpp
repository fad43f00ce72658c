#include "views/coach/records_dialog.h"

#include "controllers/library/records.h"
#include "model/core/text.h"
#include "model/items/text_table_model.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QDialog>
#include <QTableView>

namespace tf {

void showRecords(const Catalog &catalog, QWidget &window)
{
    auto *results = new TextTableModel(records::headings());
    QWidget *table =
        withPlaceholder(plainTable(*results, Tr::tr("Record")),
                        Tr::tr("Finish a game against the computer, and it will be counted here."));
    results->setRows(records::table(catalog));
    results->setParent(&showSheet(window, "record", Tr::tr("Your Record"), table, {860, 400}));
}

} // namespace tf
