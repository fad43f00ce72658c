#include "views/club/cover.h"

#include "views/style/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace tf {

void paintCover(QPainter &painter, const GameUi &ui, const QRect &area, qreal radius)
{
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize size = area.size() * ratio;
    const QString key = QString("cover/%1/%2/%3x%4")
                            .arg(ui.gameId, theme().window.name())
                            .arg(size.width())
                            .arg(size.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(size);
        picture.fill(theme().raised);
        QPainter artist(&picture);
        artist.setRenderHint(QPainter::Antialiasing);
        const qreal scale =
            std::max(size.width() / coverArea.width(), size.height() / coverArea.height());
        artist.translate(QRectF(picture.rect()).center());
        artist.scale(scale, scale);
        artist.translate(-coverArea.center());
        ui.paintCover(artist);
        artist.end();
        QPixmapCache::insert(key, picture);
    }

    // As a brush, since a clip has jagged corners.
    QBrush brush(picture);
    brush.setTransform(
        QTransform::fromTranslate(area.left(), area.top()).scale(1 / ratio, 1 / ratio));
    QPainterPath outline;
    outline.addRoundedRect(area, radius, radius);
    painter.fillPath(outline, brush);
}

} // namespace tf
