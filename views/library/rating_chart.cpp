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
    const QRectF area = QRectF(rect()).adjusted(0, 0, 0, -fontMetrics().height() - 2);
    painter.fillRect(area, theme().panel);
    if (m_history.isEmpty()) {
        Plot::drawPlaceholder(
            painter, area,
            Tr::tr("Finish a game on a preset against a bot, with no help, to get a rating."));
        return;
    }
    paintLevels(painter, Plot(area, {}, {m_lowest, m_highest}));
    paintDates(painter, area);

    // The games are evenly spaced, since a day of play may lie between idle months.
    const Plot track(area.adjusted(5.6 * fontMetrics().height(), 0, -10, 0),
                     {0, double(m_history.size() - 1)}, {m_lowest, m_highest});
    QPolygonF line;
    for (const QPointF &point : std::as_const(m_history))
        line << track.pointOf(double(line.size()), point.y());
    Plot::drawCurve(painter, line, theme().accent);
    Plot::drawDot(painter, line.last(), 4, theme().accent);
}

void RatingChart::paintLevels(QPainter &painter, const Plot &plot) const
{
    const QRectF &area = plot.area();
    const qreal height = QFontMetricsF(uiFont(0.8)).height();
    qreal lastLabel = area.bottom() + height;
    for (const Level level : allLevels) {
        const int rating = m_game.cast.at(level).rating;
        const qreal y = plot.yOf(rating);
        if (rating < m_lowest || y - height < area.top() || y > lastLabel - height)
            continue;
        lastLabel = y;
        plot.ruleAcross(painter, rating, theme().border);
        Plot::drawCaption(painter, {area.left() + 4, y - height, area.width(), height},
                          QString("%1 %2").arg(m_game.cast.nameOf(level)).arg(rating));
    }
}

void RatingChart::paintDates(QPainter &painter, const QRectF &area) const
{
    const QRectF below(area.bottomLeft(), QRectF(rect()).bottomRight());
    for (const auto &[point, side] : {std::pair(m_history.first(), Qt::AlignLeft),
                                      std::pair(m_history.last(), Qt::AlignRight)}) {
        if (point.x() > 0)
            Plot::drawCaption(
                painter, below,
                QDateTime::fromSecsSinceEpoch(qint64(point.x())).date().toString(Qt::ISODate),
                side);
    }
}

} // namespace tf
