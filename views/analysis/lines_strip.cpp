#include "views/analysis/lines_strip.h"

#include "model/base/text.h"
#include "views/style/chosen_row.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace tf {

QWidget *createLinesStrip(BestLines &best, AnalysisBoard &board)
{
    QTableView *table = bareTable(best.lines, Tr::tr("Best lines"));
    table->setObjectName("lines");
    table->setProperty("plain", true);
    table->setSelectionMode(QTableView::NoSelection);
    table->setFocusPolicy(Qt::TabFocus);
    table->setCursor(Qt::PointingHandCursor);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setFixedHeight(BestLines::count * table->verticalHeader()->defaultSectionSize() + 4);
    QHeaderView *header = table->horizontalHeader();
    header->hide();
    header->setDefaultSectionSize(table->fontMetrics().horizontalAdvance("a8=Q")
                                  + 3 * Theme::space);
    header->resizeSection(0, table->fontMetrics().height() * 8);
    onRowChosen(table, table, [&best, &board](const QModelIndex &index) {
        if (index.isValid() && index.row() < best.lines.rowCount())
            board.follow(QStringList(best.lines.at(index.row()).actions),
                         std::max(1, index.column()));
    });

    QLabel *depth = plainLabel({}, "muted");
    depth->setObjectName("depth");
    depth->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(&best, &BestLines::changed, depth, [depth, &best] {
        const int plies = best.lines.rows().value(0).depth;
        const QString text =
            best.isSearching()
                ? Tr::tr("Best lines at depth %1, and searching. Click an action to go to it.")
                : Tr::tr("Best lines at depth %1. Click an action to go to it.");
        depth->setText(plies > 0 ? text.arg(plies) : Tr::tr("Best lines"));
    });

    auto *strip = new QFrame;
    strip->setObjectName("strip");
    auto *layout = new QVBoxLayout(strip);
    layout->setContentsMargins(Theme::space, 4, Theme::space, Theme::space);
    layout->setSpacing(4);
    layout->addWidget(depth);
    layout->addWidget(table);
    return strip;
}

} // namespace tf
