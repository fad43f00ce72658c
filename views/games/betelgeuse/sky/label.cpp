#include "views/games/betelgeuse/sky/label.h"

#include "views/style/art.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {
namespace {

constexpr qreal pipsHeight = 5;

void drawIcon(QPainter &painter, Label::Icon icon, const QRectF &area, const QColor &color)
{
    const auto at = [&](qreal x, qreal y) {
        return area.center() + QPointF(x, y) * area.width() / 2;
    };
    if (icon == Label::Icon::Clock) {
        painter.setPen(QPen(color, 1.1, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(area);
        painter.drawPolyline(QPolygonF({at(0, -0.5), at(0, 0.05), at(0.4, 0.25)}));
    } else if (icon == Label::Icon::Shield) {
        QPainterPath shield(at(0, -1.05));
        shield.lineTo(at(0.9, -0.75));
        shield.quadTo(at(0.95, 0.6), at(0, 1.1));
        shield.quadTo(at(-0.95, 0.6), at(-0.9, -0.75));
        painter.fillPath(shield, color);
    }
}

void drawPips(QPainter &painter, const Label &label, const QRectF &row)
{
    const qreal pitch = row.width() / label.pips;
    for (int pip = 0; pip < label.pips; ++pip) {
        painter.fillRect(QRectF(row.left() + pip * pitch, row.top(), pitch - 1.5, row.height()),
                         pip < label.litPips ? theme().selection.lighter(115)
                                             : withAlpha(theme().paper, 0.25));
    }
}

} // namespace

LabelPrinter::LabelPrinter(QPainter &painter, qreal scale)
    : m_painter(painter), m_scale(std::round(50 * scale) / 50),
      m_bold(uiFont(m_scale, QFont::Bold)),
      m_small(uiFont(std::max(0.78, m_scale * 0.82), QFont::Medium))
{}

Sprite LabelPrinter::spriteOf(const Label &label) const
{
    const int mark = label.mark ? int(*label.mark) : seatColorCount;
    QString key = "label " + QString::number(label.color.rgb(), 16);
    for (const int figure :
         {int(label.style), qRound(50 * m_scale), mark, int(label.icon), label.pips, label.litPips})
        key += QChar(u'A' + figure);
    key += label.text + u'\t' + label.detail + u'\t' + label.note;
    return {m_painter, key,
            [&] { return layoutOf(label).box + QSizeF(0, label.pips > 0 ? pipsHeight : 0); },
            [&](QPainter &painter) { draw(painter, label); }};
}

qreal LabelPrinter::iconSize() const
{
    return QFontMetricsF(m_small).capHeight() + 0.5;
}

LabelPrinter::Layout LabelPrinter::layoutOf(const Label &label) const
{
    constexpr qreal gap = 3;
    const QFontMetricsF bold(m_bold);
    const QFontMetricsF small(m_small);
    const bool isBare = label.style == Label::Style::Bare;
    const qreal padding = isBare ? 1.5 : bold.capHeight() * m_scale * 0.36 + (label.mark ? 1 : 0);
    qreal right = padding;
    const auto take = [&](qreal width) {
        return std::exchange(right, right + width + (width > 0 ? gap : 0));
    };
    Layout layout;
    layout.mark = take(label.mark ? iconSize() : 0);
    layout.text = take(bold.horizontalAdvance(label.text));
    layout.detail = take(small.horizontalAdvance(label.detail));
    layout.icon = take(label.icon != Label::Icon::None ? iconSize() : 0) + 1;
    layout.note = take(small.horizontalAdvance(label.note));
    layout.box = {right - gap + padding,
                  isBare ? small.ascent() + 2 : std::round(1.7 * bold.capHeight())};
    return layout;
}

void LabelPrinter::draw(QPainter &painter, const Label &label) const
{
    using Style = Label::Style;
    const Layout layout = layoutOf(label);
    const QRectF box({0, -layout.box.height() / 2}, layout.box);
    painter.translate(-box.width() / 2, label.pips > 0 ? -pipsHeight / 2 : 0);
    const bool isSolid = label.style == Style::Solid;
    if (label.style != Style::Bare) {
        painter.setPen(QPen(withAlpha(label.color, label.style == Style::Shaded ? 0 : 0.8), 1));
        const QColor shade = label.mark ? label.color.darker(380) : withAlpha(theme().night, 0.85);
        painter.setBrush(isSolid ? label.color : shade);
        const qreal corner = isSolid || label.mark ? box.height() / 2 : 4;
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
    }
    drawPips(painter, label, {3, box.bottom() + 1.5, box.width() - 4.5, pipsHeight - 2});

    const QColor tint = isSolid ? theme().night : label.color.lighter(115);
    const auto squareAt = [&](qreal left) {
        return squareAround({left + iconSize() / 2, 0}, iconSize());
    };
    if (label.mark)
        painter.fillPath(seatShape(*label.mark, squareAt(layout.mark)), tint);
    const qreal baseline = QFontMetricsF(label.text.isEmpty() ? m_small : m_bold).capHeight() / 2;
    painter.setFont(m_bold);
    painter.setPen(label.style == Style::Framed ? theme().paper : tint);
    painter.drawText(QPointF(layout.text, baseline), label.text);
    painter.setFont(m_small);
    painter.setPen(tint);
    painter.drawText(QPointF(layout.detail, baseline), label.detail);
    painter.setPen(theme().neutralStar);
    painter.drawText(QPointF(layout.note, baseline), label.note);
    drawIcon(painter, label.icon,
             squareAt(layout.icon).translated(0, baseline - iconSize() / 2 + 0.25),
             theme().neutralStar);
}

} // namespace tf::betelgeuse
