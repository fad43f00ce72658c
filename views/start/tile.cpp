#include "views/start/tile.h"

#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tf {

Tile::Tile()
{
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QPainterPath Tile::outline() const
{
    QPainterPath path;
    path.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), radius, radius);
    return path;
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline(), theme().panel);
    paintFace(painter);
    painter.strokePath(outline(), isLit() ? QPen(theme().accent, 2) : QPen(theme().border, 1.2));
}

void Tile::keyPressEvent(QKeyEvent *event)
{
    if (isConfirmKey(event->key()))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

QFont captionFont()
{
    return uiFont(0.9, QFont::DemiBold);
}

QSizeF pillSize(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).size(Qt::TextSingleLine, text) + QSizeF(20, 6);
}

void paintPill(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
               const QColor &fill, const QColor &ink)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    drawLine(painter, area.adjusted(6, 0, -6, 0), text, font, ink, Qt::AlignHCenter);
}

} // namespace tf
