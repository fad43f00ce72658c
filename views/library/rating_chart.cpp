#include "views/library/rating_chart.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QDateTime>

#include <QPainter>

namespace tf {

RatingChart::RatingChart(const Game &game, QList<QPointF> history)
    : m_game(game), m_history(std::move(history))
{
    constexpr double margin = 200;
    setMinimumHeight(9 * fontMetrics().height());
    setAccessibleName(Tr::tr("Your rating at %1 over time").arg(game.title));
    if (m_history.isEmpty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(m_history, {}, &QPointF::y);
    m_lowest = lowest.y() - margin;
    m_highest = highest.y() + margin;
}

void RatingChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF plot = QRectF(rect()).adjusted(0, 0, 0, -fontMetrics().height() - 2);
    painter.fillRect(plot, theme().panel);
    if (m_history.isEmpty()) {
        painter.setPen(theme().muted);
        painter.drawText(
            plot.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
            Tr::tr("Finish a game on a preset against a bot, with no help, to get a rating."));
        return;
    }
    paintLevels(painter, plot);
    paintDates(painter, plot);

    // The games are evenly spaced, since a day of play may lie between idle months.
    const QRectF track = plot.adjusted(5.6 * fontMetrics().height(), 0, -10, 0);
    QPolygonF line;
    for (const QPointF &point : std::as_const(m_history))
        line << QPointF(track.right()
                            - track.width() * qreal(m_history.size() - 1 - line.size())
                                  / qreal(std::max<qsizetype>(1, m_history.size() - 1)),
                        yOf(point.y(), plot));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().accent);
    painter.drawPolyline(line);
    painter.drawEllipse(line.last(), 3, 3);
}

void RatingChart::paintLevels(QPainter &painter, const QRectF &plot) const
{
    const qreal height = QFontMetricsF(uiFont(0.8)).height();
    qreal lastLabel = plot.bottom() + height;
    for (const Level level : allLevels) {
        const int rating = m_game.levelRatings[indexOf(level)];
        const qreal y = yOf(rating, plot);
        if (y - height < plot.top() || y > std::min(plot.bottom(), lastLabel - height))
            continue;
        lastLabel = y;
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().border);
        drawLine(painter, {plot.left() + 4, y - height, plot.width(), height},
                 QString("%1 %2").arg(levelName(level)).arg(rating), uiFont(0.8), theme().muted);
    }
}

void RatingChart::paintDates(QPainter &painter, const QRectF &plot) const
{
    const QRectF below(plot.bottomLeft(), QRectF(rect()).bottomRight());
    for (const auto &[point, side] : {std::pair(m_history.first(), Qt::AlignLeft),
                                      std::pair(m_history.last(), Qt::AlignRight)}) {
        if (point.x() > 0)
            drawLine(painter, below,
                     QDateTime::fromSecsSinceEpoch(qint64(point.x())).date().toString(Qt::ISODate),
                     uiFont(0.8), theme().muted, side);
    }
}

qreal RatingChart::yOf(double rating, const QRectF &plot) const
{
    return plot.bottom() - plot.height() * (rating - m_lowest) / (m_highest - m_lowest);
}

} // namespace tf
