#include "views/games/betelgeuse/panels.h"

#include "model/base/text.h"
#include "views/board/countdown_list.h"
#include "views/board/seat_table.h"
#include "views/style/art.h"
#include "views/style/chosen_row.h"
#include "views/style/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QVBoxLayout>

#include <map>
#include <tuple>

namespace tf::betelgeuse {
namespace {

/// Wraps its lines to the width of the list.
class ReportDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const auto *list = qobject_cast<const QAbstractItemView *>(option.widget);
        const Areas areas = areasOf(valueAt<ReportRow>(index), list->viewport()->rect());
        return {0, areas.detail.bottom() + 5};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto row = valueAt<ReportRow>(index);
        if (option.state & QStyle::State_HasFocus)
            painter->fillRect(option.rect, theme().raised);
        const Areas areas = areasOf(row, option.rect);
        drawLine(*painter, areas.turn, QString::number(row.turn), detailFont(), theme().muted,
                 Qt::AlignRight);
        if (row.subject)
            paintSeatMark(
                *painter, row.subject->color,
                squareAround({areas.detail.left() + 5.0, areas.turn.center().y() + 1.0}, 10));
        const QColor plain = row.isFresh ? theme().text : theme().muted;
        painter->setFont(headlineFont(row.isFresh));
        painter->setPen(row.isSetback ? theme().danger : plain);
        painter->drawText(areas.headline, Qt::TextWordWrap, row.headline);
        painter->setFont(detailFont());
        painter->setPen(theme().muted);
        painter->drawText(areas.detail, Qt::TextWordWrap, row.detail);
    }

private:
    struct Areas
    {
        QRect turn;
        QRect headline;
        QRect detail;
    };

    static QFont detailFont() { return uiFont(0.85); }
    static QFont headlineFont(bool isFresh)
    {
        return uiFont(0.95, isFresh ? QFont::DemiBold : QFont::Normal);
    }

    Areas areasOf(const ReportRow &row, const QRect &room) const
    {
        const int digits = row.turn < 1000 ? 3 : 4;
        const QRect turn(room.left() + 2, room.top() + 2,
                         digits * QFontMetrics(detailFont()).horizontalAdvance(u'0') + 2,
                         QFontMetrics(headlineFont(false)).height());
        QRect detail(QPoint(turn.right() + 7, turn.top()), QPoint(room.right() - 2, turn.top()));
        QRect headline = detail.adjusted(row.subject ? 15 : 0, 0, 0, 0);
        headline.setHeight(heightOf(row.headline, headlineFont(row.isFresh), headline.width()));
        detail.moveTop(headline.bottom() + 1);
        detail.setHeight(heightOf(row.detail, detailFont(), detail.width()));
        return {turn, headline, detail};
    }

    /// Remembered, as a large game lays out a thousand rows at every turn.
    int heightOf(const QString &text, const QFont &font, int width) const
    {
        const auto key = std::tuple(text, font, width);
        constexpr std::size_t mostKept = 10'000;
        if (m_heights.size() > mostKept)
            m_heights.clear();
        int &height = m_heights[key];
        if (height == 0)
            height =
                QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
        return height;
    }

    mutable std::map<std::tuple<QString, QFont, int>, int> m_heights;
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
    onRowChosen(table, &input, [&input](const QModelIndex &index) {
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
    // A second line gives a bot's level, unless so many seats would crowd out the other panels.
    const int oneLine = table->verticalHeader()->defaultSectionSize();
    onRowCountChanged(models.standings, table, [table, oneLine] {
        constexpr int mostTallRows = 4;
        table->verticalHeader()->setDefaultSectionSize(
            table->model()->rowCount() <= mostTallRows ? oneLine * 3 / 2 : oneLine);
    });
    table->fitToRows();
    QLabel *verdict = plainLabel({}, "muted");
    verdict->setObjectName("predictedResult");
    verdict->setFont(uiFont(0.9));
    QSizePolicy oneRow(QSizePolicy::Ignored, QSizePolicy::Fixed);
    oneRow.setRetainSizeWhenHidden(true); // The docks keep their sizes from game to game.
    verdict->setSizePolicy(oneRow);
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
    list->setUniformItemSizes(false);
    list->setWordWrap(true); // Which has it lay the rows out again when its width changes.
    QObject::connect(
        &models.report, &ReportModel::dataChanged, list->itemDelegate(),
        [list](const QModelIndex &row) { emit list->itemDelegate()->sizeHintChanged(row); });
    list->setFocusPolicy(Qt::TabFocus);
    list->setObjectName("report");
    onRowChosen(list, &input, [&input](const QModelIndex &index) {
        input.selectStar(valueAt<ReportRow>(index).star);
    });
    QWidget *panel = withPlaceholder(list, Tr::tr("No news in the last ten turns."));
    panel->setMinimumWidth(panel->fontMetrics().height() * 15);
    return panel;
}

} // namespace tf::betelgeuse
