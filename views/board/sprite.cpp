#include "views/board/sprite.h"

#include <QPainter>
#include <QPixmapCache>
#include <cmath>

namespace tf {

Sprite::Sprite(QPainter &painter, const QString &key, const std::function<QSizeF()> &measure,
               const std::function<void(QPainter &)> &draw)
    : m_painter(painter)
{
    const qreal pixelsPerUnit =
        std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    const QString sizedKey = key + u'@' + QString::number(qRound(100 * pixelsPerUnit));
    if (QPixmapCache::find(sizedKey, &m_picture))
        return;

    const QSizeF pixels = measure() * pixelsPerUnit;
    m_picture = QPixmap(int(std::ceil(pixels.width())), int(std::ceil(pixels.height())));
    m_picture.fill(Qt::transparent);
    QPainter inner(&m_picture);
    inner.setRenderHint(QPainter::Antialiasing);
    inner.translate(m_picture.width() / 2.0, m_picture.height() / 2.0);
    inner.scale(pixelsPerUnit, pixelsPerUnit); // A painter ignores a pixel ratio below one.
    draw(inner);
    inner.end();
    m_picture.setDevicePixelRatio(pixelsPerUnit);
    QPixmapCache::insert(sizedKey, m_picture);
}

void Sprite::stampAt(QPointF center) const
{
    // On whole pixels it is a plain copy, and stays sharp.
    const qreal pixelsPerUnit = m_picture.devicePixelRatio();
    const QPointF corner = center - QPointF(size().width(), size().height()) / 2;
    m_painter.drawPixmap(QPointF((corner * pixelsPerUnit).toPoint()) / pixelsPerUnit, m_picture);
}

} // namespace tf
