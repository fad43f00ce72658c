#include "views/shell/history_panel.h"

#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QScrollBar>
#include <QStackedLayout>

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

} // namespace

HistoryPanel::HistoryPanel(GameController &controller)
{
    HistoryModel &history = controller.history();
    auto *list = new PanelList(history, new HistoryDelegate);
    list->setAccessibleName(tr("History"));
    list->setFocusPolicy(Qt::TabFocus);
    (new QStackedLayout(this))->addWidget(withPlaceholder(list, tr("No actions yet.")));

    connect(list, &PanelList::activated, this, [this](const QModelIndex &index) {
        emit seekRequested(valueAt<HistoryLine>(index).cursorAfter);
    });
    // The range changes only once new rows, or a new size, have been laid out.
    connect(list->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [=, &history] { list->scrollTo(history.currentIndex()); });
    connect(&controller, &GameController::frameChanged, this,
            [=, &history] { list->scrollTo(history.currentIndex()); });
}

} // namespace tf
