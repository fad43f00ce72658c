#include "views/missions/medals.h"

#include "model/core/mission.h"
#include "views/style/art.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tf {

namespace {

QPolygonF fivePointedStar(QPointF center, qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = corner * std::numbers::pi / 5;
        star << center
                    + QPointF(std::sin(angle), -std::cos(angle)) * radius
                          * (corner % 2 == 0 ? 1 : 0.45);
    }
    return star;
}

void paintPips(QPainter &painter, QPointF center, int count)
{
    const QList<QList<QPointF>> layouts{
        {{0, 1}}, {{-12, 1}, {12, 1}}, {{0, -11}, {-12, 9}, {12, 9}}};
    for (const QPointF offset : layouts.at(count - 1))
        painter.drawPolygon(fivePointedStar(center + offset, count == 1 ? 19 : 12));
}

} // namespace

QColor medalColor(int medal)
{
    constexpr int tarnish = 132;
    const QList<QColor> metals{theme().seat(SeatColor::Orange).darker(tarnish), theme().neutralStar,
                               theme().atk};
    return metals.at(medal - 1);
}

void paintMedal(QPainter &painter, const QRectF &area, int medal, bool isLit, const QColor &outline)
{
    constexpr QPointF center(50, 62);
    constexpr qreal radius = 35;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(area.width() / 100, area.height() / 100);
    const QColor metal = medalColor(medal);
    if (isLit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().checked.darker());
        painter.drawPolygon(QPolygonF({{20, 0}, {42, 0}, {62, 40}, {40, 40}}));
        painter.setBrush(theme().checked);
        painter.drawPolygon(QPolygonF({{80, 0}, {58, 0}, {38, 40}, {60, 40}}));
        QLinearGradient shine(25, 30, 75, 95);
        shine.setStops({{0, metal.lighter(135)}, {0.5, metal}, {1, metal.darker(125)}});
        painter.setBrush(shine);
    } else {
        painter.setBrush(Qt::NoBrush);
    }
    painter.setPen(QPen(isLit ? metal.darker(170) : outline, 4));
    painter.drawEllipse(center, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLit ? metal.darker(260) : outline);
    paintPips(painter, center, medal);
    painter.restore();
}

MedalRow::MedalRow() : m_entrance([this](qreal) { update(); })
{
    setObjectName("medals");
}

void MedalRow::present(int best, int side)
{
    m_best = best;
    setFixedSize(Mission::bestMedal * side, side);
    update();
}

void MedalRow::celebrate()
{
    constexpr int msForEach = 450;
    m_entrance.start(m_best * msForEach, QEasingCurve::Linear);
}

void MedalRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const qreal side = height();
    for (int medal = 1; medal <= Mission::bestMedal; ++medal) {
        const QRectF area((medal - 1) * side, 0, side, side);
        const qreal shown = std::clamp(m_entrance.progress() * m_best - (medal - 1), 0.0, 1.0);
        if (shown < 1)
            paintMedal(painter, area, medal, false, theme().faint);
        const qreal fallen = QEasingCurve(QEasingCurve::OutBounce).valueForProgress(shown);
        if (shown > 0)
            paintMedal(painter, area.translated(0, (fallen - 1) * side), medal, true, {});
    }
}

} // namespace tf
