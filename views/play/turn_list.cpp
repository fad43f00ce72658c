#include "views/play/turn_list.h"

#include "model/base/text.h"
#include "model/items/turn_history_model.h"
#include "views/style/art.h"
#include "views/style/chosen_row.h"
#include "views/style/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace tf {
namespace {

constexpr qsizetype mostTurnLines = 6;

int heightOf(const TurnEntry &entry, const QFontMetrics &metrics)
{
    return int(std::clamp(entry.lines.size(), qsizetype(1), mostTurnLines)) * metrics.height()
           + Theme::space;
}

class TurnDelegate : public TextTipDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {0, heightOf(valueAt<TurnEntry>(index), option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto entry = valueAt<TurnEntry>(index);
        const QRectF area = QRectF(option.rect).adjusted(4.5, 0.5, -4.5, -0.5);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state & QStyle::State_HasFocus ? theme().accent : Qt::transparent);
        painter->setBrush(entry.isCurrent ? theme().raised : Qt::transparent);
        painter->drawRoundedRect(area, 4, 4);

        painter->setOpacity(entry.isUndone ? 0.5 : 1);
        const QFont bold = uiFont(0.88, QFont::DemiBold);
        QRectF line(area.left(), area.top() + 3.5,
                    QFontMetricsF(bold).horizontalAdvance(entry.turn < 1000 ? "000" : "0000") + 2,
                    option.fontMetrics.height());
        drawLine(*painter, line, QString::number(entry.turn), bold, theme().text, Qt::AlignRight);
        line.moveLeft(line.right() + 6);
        line.setRight(area.right() - 2);
        for (const TurnEntry::Line &each : shownLines(entry)) {
            if (each.seat)
                paintSeatMark(*painter, each.seat->color,
                              squareAround({line.left() + 5, line.center().y()}, 9));
            drawLine(*painter, line.adjusted(each.seat ? 14 : 0, 0, 0, 0), each.text, uiFont(0.88),
                     each.seat ? theme().text : theme().muted);
            line.translate(0, line.height());
        }
        painter->setOpacity(1);
    }

private:
    /// The tooltip has the rest.
    static QList<TurnEntry::Line> shownLines(const TurnEntry &entry)
    {
        if (entry.lines.isEmpty())
            return {{std::nullopt, Tr::tr("Nothing to report.")}};
        if (entry.lines.size() <= mostTurnLines)
            return entry.lines;
        const int rest = int(entry.lines.size() - mostTurnLines + 1);
        return entry.lines.first(mostTurnLines - 1)
               << TurnEntry::Line{std::nullopt, Tr::tr("And %n more…", nullptr, rest)};
    }
};

} // namespace

QTableView *createTurnList(const HistoryModel &history, Timeline &timeline)
{
    auto *turns = new TurnHistoryModel(history);
    QTableView *list = bareTable(*turns, Tr::tr("History"));
    turns->setParent(list);
    auto *delegate = new TurnDelegate;
    delegate->setParent(list);
    list->setObjectName("turns");
    list->setItemDelegate(delegate);
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    list->setSelectionMode(QTableView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setVerticalScrollMode(QTableView::ScrollPerPixel);

    // Only new steps change a height, and they reach back no further than the turn before theirs.
    const auto fit = [list, turns](const QModelIndex &, int step) {
        for (int row = turns->rowCount() - 1; row >= 0 && turns->stepAfter(row) >= step; --row)
            list->setRowHeight(
                row, heightOf(valueAt<TurnEntry>(turns->index(row)), list->fontMetrics()));
    };
    QObject::connect(&history, &HistoryModel::rowsInserted, list, fit);
    QObject::connect(&history, &HistoryModel::rowsRemoved, list, fit);
    fit({}, 0);
    onRowChosen(list, &timeline, [turns, &timeline](const QModelIndex &index) {
        const int end = turns->stepAfter(index.row());
        const bool isUndone = valueAt<TurnEntry>(index).isUndone;
        timeline.goTo(isUndone ? end : std::min(end, timeline.presentStep()));
    });
    const auto reveal = [list, turns] { list->scrollTo(turns->currentIndex()); };
    QObject::connect(list->verticalScrollBar(), &QScrollBar::rangeChanged, list, reveal);
    QObject::connect(&timeline, &Timeline::changed, list, reveal);
    return list;
}

} // namespace tf
