#include "views/start/waiting_delegate.h"

#include "views/start/tile.h"

#include <QPainter>

namespace tf {

int WaitingDelegate::cardHeight()
{
    return 3 * QFontMetrics(uiFont()).height() + 14;
}

QSize WaitingDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const
{
    const bool isLast = index.row() == index.model()->rowCount() - 1;
    return {m_cardWidth + (isLast ? 0 : tileGap), cardHeight()};
}

QRect WaitingDelegate::cardOf(const QRect &item) const
{
    return QRect(item.topLeft(), QSize(m_cardWidth, cardHeight())).adjusted(1, 1, -1, -1);
}

bool WaitingDelegate::isLit(const QStyleOptionViewItem &option)
{
    return option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
}

QRect WaitingDelegate::paintCard(QPainter &painter, const QStyleOptionViewItem &option,
                                 const Words &words) const
{
    const QRect card = cardOf(option.rect);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(isLit(option) ? QPen(theme().accent, 2) : QPen(theme().border, 1.2));
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(card, Tile::radius, Tile::radius);

    const int side = card.height() - Theme::space;
    const QRect picture(card.topLeft() + QPoint(4, 4), QSize(side * 13 / 9, side));
    QRectF line = card.adjusted(picture.width() + 14, 5, -Theme::space, -5);
    line.setHeight(line.height() / 3);
    drawLine(painter, line, words.caption, captionFont(), words.captionColor);
    const qreal indent = QFontMetricsF(captionFont()).horizontalAdvance(words.caption);
    if (const QRectF rest = line.adjusted(indent + Theme::space, 0, -20, 0); rest.width() > 0)
        drawLine(painter, rest, words.note, uiFont(0.9), theme().muted);
    // A title ends with the turn, which tells one attempt from another.
    const QFont titleFont = uiFont(1, QFont::DemiBold);
    drawLine(painter, line.translated(0, line.height()),
             QFontMetricsF(titleFont).elidedText(words.title, Qt::ElideMiddle, line.width()),
             titleFont, theme().text);
    drawLine(painter, line.translated(0, 2 * line.height()), words.detail, uiFont(0.9),
             words.isProblem ? theme().danger : theme().muted);
    return picture;
}

} // namespace tf
