#include "views/style/art.h"

#include "model/storage/files.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

#include <functional>
#include <map>
#include <numbers>

namespace tf {
namespace {

QSvgRenderer &rendererOf(const QString &name, const Inks &inks)
{
    const std::array<std::pair<QByteArray, QColor>, 4> replacements{{{"\"#202020", inks.line},
                                                                     {"\"#e0e0e0", inks.body},
                                                                     {"\"#a0a0a0", inks.shade},
                                                                     {"\"#4aa8f0", inks.accent}}};
    static std::map<std::pair<QString, std::array<QRgb, 4>>, QSvgRenderer> renderers;
    auto [found, isNew] = renderers.try_emplace(
        {name, {inks.line.rgba(), inks.body.rgba(), inks.shade.rgba(), inks.accent.rgba()}});
    if (isNew) {
        QByteArray svg = *readFile(":/" + name + ".svg");
        for (const auto &[standIn, color] : replacements) {
            if (color.isValid())
                svg.replace(standIn, '"' + color.name().toLatin1());
        }
        found->second.load(svg);
    }
    return found->second;
}

/// Paints an icon whenever it is needed, so that it is sharp at any scale and follows the theme.
class PaintedIcon : public QIconEngine
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &, QIcon::Mode)>;

    explicit PaintedIcon(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine *clone() const override { return new PaintedIcon(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter,
                squareAround(QRectF(rect).center(), std::min(rect.width(), rect.height())), mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{32, 32}, {128, 128}};
    }

private:
    Paint m_paint;
};

} // namespace

void paintArt(QPainter &painter, const QString &name, const QRectF &area, const Inks &inks)
{
    rendererOf(name, inks).render(&painter, area);
}

QIcon themedIcon(const QString &name)
{
    return QIcon(new PaintedIcon([name](QPainter &painter, const QRectF &area, QIcon::Mode mode) {
        paintArt(painter, "icons/" + name, area,
                 {mode == QIcon::Disabled ? theme().faint : theme().text});
    }));
}

QIcon paintedIcon(const std::function<void(QPainter &, const QRectF &)> &paint)
{
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, picture.rect());
    painter.end();
    return picture;
}

QIcon scalableIcon(const std::function<void(QPainter &, const QRectF &)> &paint)
{
    return QIcon(new PaintedIcon(
        [paint](QPainter &painter, const QRectF &area, QIcon::Mode) { paint(painter, area); }));
}

QIcon logoIcon()
{
    return scalableIcon(
        [](QPainter &painter, const QRectF &area) { paintArt(painter, "art/logo", area); });
}

QIcon seatIcon(SeatColor color)
{
    return scalableIcon([color](QPainter &painter, const QRectF &area) {
        paintSeatMark(painter, color, squareAround(area.center(), area.width() * 0.8));
    });
}

QPainterPath seatShape(SeatColor color, const QRectF &area)
{
    struct Outline
    {
        int corners;
        qreal turn;      ///< In corners, from one pointing up.
        qreal dent = 1;  ///< The radius of every other corner.
        qreal scale = 1; ///< Evens out how large the shapes look.
    };
    constexpr std::array<Outline, seatColorCount> outlines{{{48, 0, 1, 0.92},
                                                            {4, 0, 1, 1.12},
                                                            {3, 0, 1, 1.2},
                                                            {4, 0.5, 1, 1.15},
                                                            {10, 0, 0.58, 1.2},
                                                            {3, 0.5, 1, 1.2},
                                                            {6, 0},
                                                            {8, 1, 0.55, 1.25}}};
    const Outline &outline = outlines.at(std::size_t(color));
    QPolygonF corners;
    for (int corner = 0; corner < outline.corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * (corner + outline.turn) / outline.corners;
        const qreal reach = outline.scale * (corner % 2 == 0 ? 1 : outline.dent) / 2;
        corners << area.center()
                       + QPointF(std::sin(angle) * area.width(), -std::cos(angle) * area.height())
                             * reach;
    }
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

void paintSeatMark(QPainter &painter, SeatColor color, const QRectF &area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(seatShape(color, area), theme().seat(color));
}

void paintCrosshair(QPainter &painter, QPointF center, qreal scale)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(theme().paper, 9), QPen(theme().attack, 5)}) {
        painter.setPen(pen);
        painter.drawEllipse(squareAround(center, 44 * scale));
        for (const QPointF ray : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
            painter.drawLine(center + ray * 15 * scale, center + ray * 29 * scale);
    }
}

QRectF squareAround(QPointF center, qreal side)
{
    return {center.x() - side / 2, center.y() - side / 2, side, side};
}

} // namespace tf
