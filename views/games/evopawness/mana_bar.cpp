#include "views/games/evopawness/mana_bar.h"

#include "views/style/widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace tf::evopawness {
namespace {

constexpr int barHeight = 14;
constexpr int leaderHeight = 10;
constexpr int mostSegments = 25;

} // namespace

ManaBar::ManaBar()
{
    setFixedHeight(2 * fontMetrics().height() + barHeight + leaderHeight + 4);
}

void ManaBar::setPlayer(const PlayerRow &player)
{
    m_oldMana = shownMana();
    m_player = player;
    setAccessibleName(player.text());
    m_change.start();
}

void ManaBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF heading(0, 0, width(), fontMetrics().height());
    drawLine(painter, heading, tr("Mana"), uiFont(0.9), theme().muted);
    drawLine(painter, heading, QString("%1 / %2").arg(m_player.mana).arg(m_player.manaMax),
             uiFont(1, QFont::Bold), theme().mana, Qt::AlignRight);
    const QRectF bar(1, heading.bottom() + 4, width() - 2, barHeight);
    paintBar(painter, bar);
    paintCosts(painter, bar);
}

qreal ManaBar::placeOf(qreal mana, const QRectF &bar) const
{
    return bar.left() + bar.width() * mana / std::max(1, m_player.manaMax);
}

void ManaBar::paintBar(QPainter &painter, const QRectF &bar) const
{
    QPainterPath segments;
    const int count = m_player.manaMax <= mostSegments ? std::max(1, m_player.manaMax) : 1;
    for (int segment = 0; segment < count; ++segment) {
        const qreal step = bar.width() / count;
        segments.addRoundedRect(bar.left() + segment * step + 1, bar.top(), step - 2, bar.height(),
                                3, 3);
    }
    painter.fillPath(segments, theme().raised);
    QLinearGradient shine(bar.topLeft(), bar.bottomLeft());
    shine.setColorAt(0, theme().mana.lighter(115));
    shine.setColorAt(1, theme().mana.darker(115));
    painter.setClipRect(QRectF(0, 0, placeOf(shownMana(), bar), height()));
    painter.fillPath(segments, shine);
    painter.setClipping(false);
}

/// The labels are spread evenly, with lines to their marks, so that no costs make them collide.
void ManaBar::paintCosts(QPainter &painter, const QRectF &bar) const
{
    auto costs = m_player.costs;
    std::ranges::sort(costs, {}, &PlayerRow::Cost::mana);
    const QFont font = uiFont(0.85);
    const QRectF line(0, bar.bottom() + leaderHeight, width(), fontMetrics().height());
    for (int index = 0; index < costs.size(); ++index) {
        const auto &[title, mana] = costs[index];
        const QString label = QString("%1 %2").arg(title).arg(mana);
        const qreal labelWidth = QFontMetricsF(font).horizontalAdvance(label) + 1;
        const qreal left = (line.width() - labelWidth) * index / qreal(costs.size() - 1);
        const QColor color = m_player.mana >= mana ? theme().text : theme().muted;
        drawLine(painter, {left, line.top(), labelWidth, line.height()}, label, font, color);
        if (mana > m_player.manaMax)
            continue;
        const qreal mark = placeOf(mana, bar);
        painter.setPen(QPen(color, 1.2));
        painter.drawPolyline(
            QPolygonF({{mark, bar.top() - 1},
                       {mark, bar.bottom() + 3},
                       {std::clamp(mark, left + 4, left + labelWidth - 4), line.top()}}));
    }
}

} // namespace tf::evopawness
