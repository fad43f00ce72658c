#include "views/club/entry_delegate.h"

#include "views/club/cover.h"
#include "views/style/art.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tf {

namespace {

QRect entryCardOf(const QRect &item)
{
    return item.adjusted(1, 2, -3, -2);
}

QFont pillFont()
{
    return uiFont(0.95, QFont::DemiBold);
}

void paintPill(QPainter &painter, const QRect &pill, const QString &text, bool isPrimary)
{
    if (pill.isNull())
        return;
    painter.setPen(isPrimary ? theme().accent : theme().border);
    painter.setBrush(isPrimary ? theme().accent : theme().raised);
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2.0,
                            pill.height() / 2.0);
    drawLine(painter, pill, text, pillFont(), isPrimary ? theme().onAccent : theme().text,
             Qt::AlignHCenter);
}

} // namespace

int EntryDelegate::rowHeight()
{
    return 2 * QFontMetrics(uiFont()).height() + 20;
}

EntryDelegate::Buttons EntryDelegate::buttonsOf(const Entry &entry, const QRect &item)
{
    const QFontMetrics metrics(pillFont());
    const QRect card = entryCardOf(item);
    int right = card.right() - Theme::space;
    const auto place = [&](const QString &text) {
        if (text.isEmpty())
            return QRect();
        QRect pill(0, 0, metrics.horizontalAdvance(text) + 3 * Theme::space, metrics.height() + 12);
        pill.moveCenter(card.center());
        pill.moveRight(std::exchange(right, right - pill.width() - 6));
        return pill;
    };
    return {place(entry.action), place(entry.refusal)};
}

QSize EntryDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {0, rowHeight()};
}

void EntryDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const auto entry = valueAt<Entry>(index);
    const QRect card = entryCardOf(option.rect);
    const bool isPointedAt =
        option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    const bool isUrgent = entry.isLit && !entry.gameId.isEmpty();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(QPen(isPointedAt ? theme().accent : theme().border, isPointedAt ? 2 : 1));
    painter->setBrush(theme().panel);
    painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

    const Buttons buttons = buttonsOf(entry, option.rect);
    paintPill(*painter, buttons.action, entry.action, isUrgent);
    paintPill(*painter, buttons.refusal, entry.refusal, false);
    const QRect pills = buttons.action.united(buttons.refusal);

    QRectF text = card.adjusted(0, 5, 0, -5);
    text.setLeft(paintMark(*painter, entry, card));
    text.setRight((pills.isNull() ? card.right() : pills.left()) - Theme::space);
    QRectF first = text;
    if (!entry.detail.isEmpty()) {
        first.setHeight(text.height() / 2);
        drawLine(*painter, first.translated(0, first.height()), entry.detail, uiFont(0.9),
                 theme().muted);
    }
    const QFont titleFont = uiFont(1, QFont::DemiBold);
    const qreal noteWidth =
        entry.note.isEmpty()
            ? 0
            : std::min(QFontMetricsF(uiFont(0.9)).horizontalAdvance(entry.note) + Theme::space + 2,
                       text.width() / 2);
    drawLine(*painter, first.adjusted(0, 0, -noteWidth, 0), entry.title, titleFont, theme().text);
    first.setLeft(first.left() + Theme::space
                  + std::min(QFontMetricsF(titleFont).horizontalAdvance(entry.title),
                             first.width() - noteWidth));
    if (first.width() > 0)
        drawLine(*painter, first, entry.note, uiFont(0.9),
                 isUrgent ? theme().accent : theme().muted);
}

int EntryDelegate::paintMark(QPainter &painter, const Entry &entry, const QRect &card) const
{
    if (entry.gameId.isEmpty()) {
        // Filled or hollow, so that it does not depend on colour.
        painter.setPen(QPen(entry.isLit ? theme().accent : theme().muted, 1.5));
        painter.setBrush(entry.isLit ? QBrush(theme().accent) : QBrush());
        painter.drawEllipse(squareAround(QPointF(card.left() + 16, QRectF(card).center().y()), 9));
        return card.left() + 30;
    }
    const QRect picture(card.left() + 4, card.top() + 4, (card.height() - 8) * 3 / 2,
                        card.height() - 8);
    if (const auto ui = std::ranges::find(m_uis, entry.gameId, &GameUi::gameId); ui != m_uis.end())
        paintCover(painter, *ui, picture, 5);
    return picture.right() + 12;
}

} // namespace tf
