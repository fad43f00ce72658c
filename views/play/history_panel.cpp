#include "views/play/history_panel.h"

#include "views/play/turn_list.h"
#include "views/style/art.h"
#include "views/style/chosen_row.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QSlider>
#include <QStackedWidget>
#include <QTableView>

namespace tf {
namespace {

class HistoryDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + Theme::space};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto line = valueAt<HistoryLine>(index);
        const QRectF area = QRectF(option.rect).adjusted(4.5, 0.5, -4.5, -0.5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : Qt::transparent);
        painter->setBrush(line.isCurrent ? theme().raised : Qt::transparent);
        painter->drawRoundedRect(area, 4, 4);

        painter->setOpacity(line.isUndone ? 0.5 : 1);
        const QFont small = uiFont(0.88);
        QRectF part = area;
        part.setWidth(QFontMetricsF(small).horizontalAdvance(line.turn < 1000 ? "000" : "0000")
                      + 2);
        drawLine(*painter, part, QString::number(line.turn), small, theme().muted, Qt::AlignRight);
        paintSeatMark(*painter, line.seat.color,
                      squareAround({part.right() + 10, area.center().y()}, 9));

        const QFont bold = uiFont(0.92, QFont::DemiBold);
        part = area.adjusted(part.width() + 20, 0, -2, 0);
        drawLine(*painter, part, line.action, bold, theme().text);
        if (!line.action.isEmpty())
            part.setLeft(part.left() + QFontMetricsF(bold).horizontalAdvance(line.action) + 6);
        drawLine(*painter, part, line.story, small, theme().muted);
        painter->setOpacity(1);
    }
};

/// A table of one column, since a list lays every row out again whenever one is added.
QTableView *createHistoryList(HistoryModel &history)
{
    QTableView *list = bareTable(history, HistoryPanel::tr("History"));
    auto *delegate = new HistoryDelegate;
    delegate->setParent(list);
    list->setItemDelegate(delegate);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list->setSelectionMode(QTableView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    return list;
}

QSlider *createTimelineSlider(Timeline &timeline)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("timeline");
    slider->setAccessibleName(HistoryPanel::tr("Timeline"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setMinimumHeight(2 * Theme::space + 2);
    QObject::connect(slider, &QSlider::valueChanged, &timeline, &Timeline::goTo);
    QObject::connect(&timeline, &Timeline::changed, slider, [slider, &timeline] {
        const QSignalBlocker silence(slider);
        slider->setRange(0, timeline.lastStep());
        slider->setPageStep(std::max(1, timeline.lastStep() / 10));
        slider->setValue(timeline.step());
    });
    return slider;
}

} // namespace

HistoryPanel::HistoryPanel(Client &client, Timeline &timeline, const QList<QAction *> &controls)
{
    HistoryModel &history = client.history();
    QTableView *list = createHistoryList(history);
    onRowChosen(list, this,
                [&timeline](const QModelIndex &index) { timeline.goTo(index.row() + 1); });
    const auto reveal = [list, &history] { list->scrollTo(history.currentIndex()); };
    // The range changes only once new rows, or a new size, have been laid out.
    connect(list->verticalScrollBar(), &QScrollBar::rangeChanged, this, reveal);
    connect(&timeline, &Timeline::changed, this, reveal);

    auto *lists = new QStackedWidget;
    lists->addWidget(withPlaceholder(list, tr("No actions yet.")));
    lists->addWidget(withPlaceholder(createTurnList(history, timeline), tr("No turns yet.")));
    connect(&client, &Client::opened, this, [lists, &client] {
        lists->setCurrentIndex(client.setup().game->hasLongTurns ? 1 : 0);
    });

    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 0, Theme::space, 2);
    for (QAction *control : controls)
        row->addWidget(actionButton(control));
    row->addSpacing(4);
    row->addWidget(createTimelineSlider(timeline), 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(lists, 1);
    layout->addLayout(row);
}

} // namespace tf
