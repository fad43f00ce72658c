#include "views/achievements/triumph.h"

#include "views/achievements/badge.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace tf {

Triumph::Triumph(QWidget *parent) : QWidget(parent), m_burst([this](qreal) { update(); })
{
    setObjectName("triumph");
    setFixedHeight(fontMetrics().height() * 7);
    hide();
}

void Triumph::present(const Cast &cast, Level level, bool isFirstWin)
{
    m_character = cast.at(level);
    m_level = level;
    m_caption = tr("Your first win over");
    if (level == Level::Master)
        m_caption =
            isFirstWin ? tr("You have conquered the Master,") : tr("A win over the Master,");
    m_title = m_character.name;
    const QString words = m_caption + u' ' + m_title;
    if (!isHidden() && words == accessibleName())
        return;
    setAccessibleName(words);
    show();
    m_burst.start(4 * Theme::motionMs);
    if (isFirstWin)
        announce(*this, words);
}

void Triumph::paintEvent(QPaintEvent *)
{
    const bool isMaster = m_level == Level::Master;
    const QColor color = isMaster ? metalOf(Achievement::Rank::Gold) : theme().selection;
    const QRectF wreath(Theme::space, 4, height() - 8, height() - 8);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().night);
    painter.drawRoundedRect(rect(), Theme::space, Theme::space);
    paintRays(painter, wreath.center(), color);
    paintLaurelled(
        painter, m_character,
        squareAround(wreath.center(), wreath.width() * mix(0.6, 1.0, m_burst.progress())), color);

    const qreal unit = fontMetrics().height();
    const QRectF line(QPointF(wreath.right() + 2 * Theme::space, 1.2 * unit),
                      QPointF(width() - Theme::space, 2.4 * unit));
    drawLine(painter, line, m_caption, uiFont(1.05, QFont::DemiBold), color);
    drawLine(painter, line.adjusted(0, 1.2 * unit, 0, 2.1 * unit), m_title,
             uiFont(2, QFont::DemiBold), theme().paper);
    painter.setBrush(color);
    paintLadder(painter, line.translated(0, 3.5 * unit));
}

void Triumph::paintRays(QPainter &painter, QPointF center, const QColor &color) const
{
    constexpr int rays = 18;
    const qreal reach =
        width() * mix(0.1, m_level == Level::Master ? 1.0 : 0.7, m_burst.progress());
    QRadialGradient glow(center, reach);
    glow.setColorAt(0, withAlpha(color, 0.4));
    glow.setColorAt(1, withAlpha(color, 0));
    QPainterPath fan;
    for (int ray = 0; ray < rays; ++ray) {
        fan.moveTo(center);
        fan.arcTo(squareAround(center, 2 * reach), 360.0 * ray / rays + 15 * m_burst.progress(),
                  180.0 / rays);
    }
    QPainterPath frame;
    frame.addRoundedRect(rect(), Theme::space, Theme::space);
    painter.save();
    painter.setClipPath(frame);
    painter.fillPath(fan, glow);
    painter.restore();
}

/// Where the character stands among the ten.
void Triumph::paintLadder(QPainter &painter, const QRectF &line) const
{
    const QBrush lit = painter.brush();
    painter.setPen(Qt::NoPen);
    QRectF rung(line.left(), line.center().y() - 3, 12, 6);
    for (const Level level : allLevels) {
        painter.setBrush(level <= m_level ? lit : withAlpha(theme().paper, 0.25));
        painter.drawRoundedRect(rung, 3, 3);
        rung.translate(15, 0);
    }
    drawLine(painter, line.adjusted(rung.left() - line.left() + 4, 0, 0, 0),
             tr("Level %1 of %2").arg(int(m_level)).arg(allLevels.size()), uiFont(0.9),
             theme().paper);
}

} // namespace tf
