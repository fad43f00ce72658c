#include "views/board/effects.h"

#include "views/board/tween.h"
#include "views/style/art.h"

#include <QGraphicsObject>
#include <QGraphicsScene>
#include <QPainter>

#include <numbers>

namespace tf {
namespace {

constexpr int flourishMs = 300;
constexpr int readingMs = 1000;
constexpr qreal aboveEverything = 1000;

class Effect : public QGraphicsObject
{
public:
    using Paint = std::function<void(QPainter &, qreal progress)>;

    Effect(const QRectF &bounds, int durationMs, Paint paint)
        : m_bounds(bounds), m_paint(std::move(paint))
    {
        setZValue(aboveEverything);
        m_tween.start(durationMs, QEasingCurve::OutQuad);
    }

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        m_paint(*painter, m_tween.progress());
    }

private:
    QRectF m_bounds;
    Paint m_paint;
    Tween m_tween{[this](qreal progress) { progress < 1 ? update() : deleteLater(); }};
};

void add(QGraphicsScene &scene, const QRectF &bounds, int durationMs, Effect::Paint paint)
{
    if (theme().animates)
        scene.addItem(new Effect(bounds, durationMs, std::move(paint)));
}

} // namespace

void addRipple(QGraphicsScene &scene, QPointF center, qreal radius, const QColor &color)
{
    add(scene, squareAround(center, radius * 2.4), flourishMs,
        [=](QPainter &painter, qreal progress) {
            painter.setPen(
                QPen(withAlpha(color, 1.6 * (1 - progress)), radius * mix(0.2, 0.05, progress)));
            painter.setBrush(withAlpha(color, 0.4 * (1 - progress)));
            painter.drawEllipse(squareAround(center, 2 * radius * mix(0.3, 1.0, progress)));
        });
}

void addSparks(QGraphicsScene &scene, QPointF center, qreal radius, const QColor &color)
{
    add(scene, squareAround(center, radius * 2.4), flourishMs,
        [=](QPainter &painter, qreal progress) {
            constexpr int sparks = 12;
            painter.setPen(QPen(withAlpha(color, 2 * (1 - progress)), radius * 0.07, Qt::SolidLine,
                                Qt::RoundCap));
            for (int spark = 0; spark < sparks; ++spark) {
                const qreal angle = 2 * std::numbers::pi * (spark + 0.3) / sparks;
                const QPointF ray =
                    QPointF(std::cos(angle), std::sin(angle)) * radius * (spark % 2 ? 0.75 : 1);
                painter.drawLine(center + ray * mix(0.15, 0.95, progress),
                                 center + ray * mix(0.5, 1.0, progress));
            }
        });
}

void addStreak(QGraphicsScene &scene, QPointF from, QPointF to, qreal width, const QColor &color)
{
    const QRectF bounds = squareAround(from, 2 * width).united(squareAround(to, 2 * width));
    add(scene, bounds, flourishMs, [=](QPainter &painter, qreal progress) {
        painter.setPen(
            QPen(withAlpha(color, 3 * (1 - progress)), width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(mix(from, to, progress), mix(from, to, std::min(1.0, progress * 2.5)));
    });
}

void addRisingText(QGraphicsScene &scene, QPointF center, const QString &text, int size,
                   const QColor &color)
{
    QPainterPath letters;
    letters.addText({}, sceneFont(size, QFont::ExtraBold), text);
    letters.translate(center - letters.boundingRect().center());
    const QRectF bounds = letters.boundingRect().adjusted(-size, -2 * size, size, size);
    add(scene, bounds, readingMs, [=](QPainter &painter, qreal progress) {
        painter.setOpacity(std::min(1.0, 8 * (1 - progress)));
        painter.translate(0, -size * progress);
        painter.strokePath(
            letters, QPen(theme().ink, size * 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, color);
    });
}

void removeEffects(QGraphicsScene &scene)
{
    for (QGraphicsItem *item : scene.items())
        delete dynamic_cast<Effect *>(item);
}

} // namespace tf
