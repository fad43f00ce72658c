#include "views/board/countdown_list.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {
namespace {

class CountdownDelegate : public QAbstractItemDelegate
{
public:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 2 * Theme::space + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const auto countdown = valueAt<Countdown>(index);
        const QRectF line(option.rect.topLeft(),
                          QSizeF(option.rect.width(), option.fontMetrics.height() + 4));
        const QFont font = uiFont(0.92);
        const qreal taken = QFontMetricsF(font).horizontalAdvance(countdown.remaining()) + 4;
        drawLine(*painter, line.adjusted(0, 0, -taken, 0), countdown.title, font, theme().muted);
        drawLine(*painter, line, countdown.remaining(), font, theme().text, Qt::AlignRight);

        QRectF bar(line.bottomLeft() + QPointF(0, 2), QSizeF(line.width(), 4));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().raised);
        painter->drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * (countdown.period - countdown.turnsLeft + 1) / countdown.period);
        painter->setBrush(theme().accent);
        painter->drawRoundedRect(bar, 2, 2);
    }
};

} // namespace

QWidget *createCountdownList(CountdownModel &model)
{
    auto *list = new PanelList(model, new CountdownDelegate);
    list->setFocusPolicy(Qt::NoFocus);
    list->fitToRows();
    return list;
}

} // namespace tf
