#include "views/play/seat_chip.h"

#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QRegularExpression>

namespace tf {

SeatChip::SeatChip()
{
    setFixedHeight(fontMetrics().height() + 2 * Theme::space);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SeatChip::present(const Content &content)
{
    const Content before = std::exchange(m_content, content);
    if (before == content)
        return;
    const QString who = content.note.isEmpty() ? content.name : content.name + ", " + content.note;
    setAccessibleName(who);
    setAccessibleDescription(content.time);
    setToolTip(plainToolTip(who));
    if (content.isLow && !before.isLow && content.isDue)
        announce(*this, tr("%1 is low on time.").arg(content.name));
    update();
}

void SeatChip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor lit = m_content.isLow ? theme().danger : theme().seat(m_content.color);
    painter.setPen(m_content.isDue ? QPen(lit, 2) : QPen(theme().border, 1));
    painter.setBrush(m_content.isDue ? theme().raised : theme().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    paintSeatMark(painter, m_content.color, squareAround({17, height() / 2.0}, 13));

    QRectF free = QRectF(rect()).adjusted(30, 0, -Theme::space - 2, 0);
    if (m_content.character) {
        const qreal side = height() - Theme::space;
        paintPortrait(painter, *m_content.character, {free.left(), Theme::space / 2.0, side, side});
        free.setLeft(free.left() + side + 6);
    }
    if (!m_content.time.isEmpty()) {
        // In a box as wide as its noughts, so that the digits do not dance as they change.
        static const QRegularExpression digit(R"(\d)");
        const bool isNarrow = width() < fontMetrics().height() * 9; // The name must show too.
        const QFont font = uiFont(isNarrow ? 0.9 : 1.2, QFont::Bold);
        QRectF face = free;
        face.setLeft(
            free.right()
            - QFontMetricsF(font).horizontalAdvance(QString(m_content.time).replace(digit, "0"))
            - 2);
        const QColor calm = m_content.isDue ? theme().text : theme().muted;
        drawLine(painter, face.adjusted(0, 0, Theme::space, 0), m_content.time, font,
                 m_content.isLow ? theme().danger : calm);
        free.setRight(face.left() - (isNarrow ? 2 : Theme::space));
    }
    const QFont nameFont = uiFont(1, QFont::DemiBold);
    drawLine(painter, free, m_content.name, nameFont, theme().text);
    free.setLeft(free.left() + QFontMetricsF(nameFont).horizontalAdvance(m_content.name)
                 + Theme::space);
    // A letter or two of a note would say nothing.
    const QFont noteFont = uiFont(0.9);
    if (free.width() >= QFontMetricsF(noteFont).horizontalAdvance(m_content.note.left(6)))
        drawLine(painter, free, m_content.note, noteFont, theme().muted);
}

} // namespace tf
