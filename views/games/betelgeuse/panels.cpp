#include "views/games/betelgeuse/panels.h"

#include "model/base/text.h"
#include "views/board/countdown_list.h"
#include "views/board/seat_table.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QVBoxLayout>

namespace tf::betelgeuse {
namespace {

class ReportDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 6};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto row = valueAt<ReportRow>(index);
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(option.rect, theme().raised);
        const QFont small = uiFont(0.85);
        QRectF line(option.rect.left() + 4, option.rect.top() + 2,
                    QFontMetricsF(small).horizontalAdvance(row.turn < 1000 ? "000" : "0000") + 2,
                    option.fontMetrics.height());
        drawLine(*painter, line, QString::number(row.turn), small, theme().muted, Qt::AlignRight);
        line.moveLeft(line.right() + 6);
        line.setRight(option.rect.right() - 2);
        if (row.subject)
            paintSeatMark(*painter, row.subject->color,
                          squareAround({line.left() + 5, line.center().y()}, 10));
        const QColor plain = row.isFresh ? theme().text : theme().muted;
        drawLine(*painter, line.adjusted(row.subject ? 15 : 0, 0, 0, 0), row.headline,
                 uiFont(0.95, row.isFresh ? QFont::DemiBold : QFont::Normal),
                 row.isSetback ? theme().danger : plain);
        drawLine(*painter, line.translated(0, line.height()), row.detail, small, theme().muted);
    }
};

/// Choosing one selects its star.
QWidget *createRallyList(Models &models, Input &input)
{
    constexpr int mostRowsShown = 4;
    auto *table = new SeatTable(models.rallies);
    table->setObjectName("rallyList");
    table->setAccessibleName(Tr::tr("Standing orders"));
    table->fitToRows(mostRowsShown);
    table->hide();
    onRowCountChanged(models.rallies, table,
                      [table, &models] { table->setVisible(models.rallies.rowCount() > 0); });
    for (const auto signal : {&SeatTable::clicked, &SeatTable::activated})
        QObject::connect(table, signal, &input, [&input](const QModelIndex &index) {
            input.selectStar(valueAt<RallyRow>(index).from);
        });
    QObject::connect(&input, &Input::changed, table, [table, &input] {
        const QModelIndex current = table->currentIndex();
        if (current.isValid() && valueAt<RallyRow>(current).from != input.selectedStar())
            table->clearSelection();
    });
    return table;
}

} // namespace

QWidget *createStandingsPanel(Models &models)
{
    auto *table = new SeatTable(models.standings);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->fitToRows();
    QLabel *verdict = plainLabel({}, "muted");
    verdict->setFont(uiFont(0.9));
    verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict->setFixedHeight(verdict->fontMetrics().height() + 2);
    QObject::connect(&models, &Models::refreshed, verdict, [verdict, &models] {
        verdict->setText(models.verdict());
        verdict->setToolTip(plainToolTip(verdict->text()));
    });

    auto *below = new QVBoxLayout;
    below->setContentsMargins(Theme::space, 0, Theme::space, 0);
    below->addWidget(createCountdownList(models.countdowns));
    below->addWidget(verdict);
    auto *panel = new QWidget;
    panel->setMinimumWidth(panel->fontMetrics().height() * 15);
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(Theme::space);
    layout->addWidget(table);
    layout->addLayout(below);
    layout->addStretch();
    return panel;
}

QWidget *createFleetList(Models &models, Input &input)
{
    auto *table = new SeatTable(models.sortedFleets);
    table->setSelectionModel(&input.fleetSelection);
    table->setObjectName("fleetList");
    table->setMinimumWidth(table->fontMetrics().height() * 15);
    table->setSortingEnabled(true);
    table->sortByColumn(FleetModel::Arrival, Qt::AscendingOrder);

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 4);
    layout->setSpacing(4);
    QWidget *fleets = withPlaceholder(table, Tr::tr("No fleets in flight."));
    fleets->setMinimumHeight(3 * Theme::space);
    layout->addWidget(fleets, 1);
    layout->addWidget(createRallyList(models, input), 1);
    return panel;
}

QWidget *createReportPanel(Models &models, Input &input)
{
    auto *list = new PanelList(models.report, new ReportDelegate);
    list->setFocusPolicy(Qt::TabFocus);
    list->setObjectName("report");
    for (const auto signal : {&PanelList::clicked, &PanelList::activated})
        QObject::connect(list, signal, &input, [&input](const QModelIndex &index) {
            input.selectStar(valueAt<ReportRow>(index).star);
        });
    QWidget *panel = withPlaceholder(list, Tr::tr("No news in the last ten turns."));
    panel->setMinimumWidth(panel->fontMetrics().height() * 15);
    return panel;
}

} // namespace tf::betelgeuse
