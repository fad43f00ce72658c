#include "views/board/seat_heading.h"

#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {

SeatHeading::SeatHeading(Cast cast) : m_cast(std::move(cast))
{
    setFixedHeight(2 * fontMetrics().height() + Theme::space / 2);
}

void SeatHeading::setSeat(const Seat &seat, bool isToMove, const QString &role)
{
    m_seat = seat;
    m_isToMove = isToMove;
    m_detail = m_cast.labelOf(seat.player);
    const Character *character = m_cast.find(seat.player);
    setToolTip(character ? plainToolTip(m_detail + ". " + character->style) : QString());
    if (character && character->name == seat.name)
        m_detail = levelName(*seat.player.level());
    if (!role.isEmpty() && role != seat.name)
        m_detail += " · " + role;
    setAccessibleName(seat.name + ", " + m_detail);
    update();
}

void SeatHeading::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Character *character = m_cast.find(m_seat.player);
    if (character) {
        paintPortrait(painter, *character, QRect(0, 0, height(), height()));
        paintSeatMark(painter, m_seat.color, squareAround({height() + 14.0, height() / 4.0}, 12));
    } else {
        paintSeatMark(painter, m_seat.color, squareAround({11, height() / 2.0}, 18));
    }
    QRectF text = QRectF(rect()).adjusted(character ? height() + Theme::space : 4 * Theme::space, 0,
                                          0, -height() / 2.0);
    drawLine(painter, text.translated(0, text.height()), m_detail, uiFont(0.9), theme().muted);
    if (character)
        text.setLeft(text.left() + 2 * Theme::space);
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
