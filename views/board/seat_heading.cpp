#include "views/board/seat_heading.h"

#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {

SeatHeading::SeatHeading()
{
    setFixedHeight(2 * fontMetrics().height() + Theme::space / 2);
}

void SeatHeading::setSeat(const Seat &seat, bool isToMove, const QString &role)
{
    m_seat = seat;
    m_isToMove = isToMove;
    m_detail = seat.player.label();
    if (!role.isEmpty() && role != seat.name)
        m_detail += " · " + role;
    setAccessibleName(seat.name + ", " + m_detail);
    update();
}

void SeatHeading::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintSeatMark(painter, m_seat.color, squareAround({11, height() / 2.0}, 18));
    QRectF text = QRectF(rect()).adjusted(4 * Theme::space, 0, 0, -height() / 2.0);
    drawLine(painter, text.translated(0, text.height()), m_detail, uiFont(0.9), theme().muted);
    if (m_isToMove) {
        const QString label = tr("to move");
        const QFont font = uiFont(0.85, QFont::DemiBold);
        QRectF tag = text;
        tag.setLeft(tag.right() - QFontMetricsF(font).horizontalAdvance(label) - 2 * Theme::space);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
        drawLine(painter, tag, label, font, theme().onAccent, Qt::AlignHCenter);
        text.setRight(tag.left() - 4);
    }
    drawLine(painter, text, m_seat.name, uiFont(1.1, QFont::DemiBold), theme().text);
}

} // namespace tf
