#include "views/games/betelgeuse/panels.h"

#include "model/core/text.h"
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
        QRectF line = QRectF(option.rect).adjusted(30, 2, -4, 0);
        line.setHeight(option.fontMetrics.height());
        if (row.victor)
            paintSeatMark(*painter, row.victor->color,
                          squareAround({line.left() - 13, line.center().y()}, 10));
        drawLine(*painter, line, row.headline,
                 uiFont(0.95, row.isFresh ? QFont::DemiBold : QFont::Normal),
                 row.isFresh ? theme().text : theme().muted);
        drawLine(*painter, line.translated(0, line.height()), row.losses, uiFont(0.85),
                 theme().muted);
    }
};

} // namespace

QWidget *createStandingsPanel(Models &models)
{
    auto *table = new SeatTable(models.standings);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->fitToRows();
    QLabel *verdict = plainLabel({}, "muted");
    verdict->setFont(uiFont(0.9));
    verdict->setWordWrap(true);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setFixedHeight(2 * verdict->fontMetrics().height() + 2);
    QObject::connect(&models, &Models::refreshed, verdict,
                     [verdict, &models] { verdict->setText(models.verdict()); });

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
    layout->addStretch(1);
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
    return withPlaceholder(table, Tr::tr("No fleets in flight."));
}

QWidget *createReportPanel(Models &models, Input &input)
{
    auto *list = new PanelList(models.report, new ReportDelegate);
    list->setFocusPolicy(Qt::TabFocus);
    QObject::connect(list, &PanelList::clicked, &input, [&input](const QModelIndex &index) {
        input.selectStar(valueAt<ReportRow>(index).star);
    });
    return withPlaceholder(list, Tr::tr("No battles in the last ten turns."));
}

} // namespace tf::betelgeuse
