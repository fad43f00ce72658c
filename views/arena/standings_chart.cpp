#include "views/arena/standings_chart.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/plot.h"

#include <QPainter>

namespace tf {

StandingsChart::StandingsChart(const ArenaRun &run) : m_run(run)
{
    setObjectName("standingsChart");
    setAccessibleName(Tr::tr("Chart of the players' Elo"));
    const auto refresh = [this] {
        setMinimumHeight(std::max(7, int(m_run.standings().size()) + 3) * fontMetrics().height());
        update();
    };
    connect(&run, &ArenaRun::changed, this, refresh);
    refresh();
}

void StandingsChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    const QList<ArenaRun::Standing> &standings = m_run.standings();
    if (standings.isEmpty()) {
        Plot::drawPlaceholder(painter, rect(), Tr::tr("The ratings appear here as the games end."));
        return;
    }

    const qreal line = fontMetrics().height();
    const double edge = reach();
    const Plot plot(QRectF(rect()).adjusted(8 * line, line / 2, -2 * line, -1.5 * line),
                    {-edge, edge});
    for (int half = -2; half <= 2; ++half) {
        const double elo = edge * half / 2;
        plot.ruleUp(painter, elo, half == 0 ? theme().muted : theme().border);
        plot.labelBelow(painter, elo, half == 0 ? Tr::tr("0 Elo") : signedText(elo, 0));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    QColor bar = theme().accent;
    bar.setAlphaF(0.4F);
    const qreal step = plot.area().height() / qreal(standings.size());
    qreal y = plot.area().top() + step / 2;
    for (const auto &[player, name, elo] : standings) {
        drawLine(painter, {line / 2, y - line, 7 * line, 2 * line}, name, font(), theme().text);
        painter.setPen(QPen(bar, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(plot.xOf(elo.low), y), QPointF(plot.xOf(elo.high), y));
        Plot::drawDot(painter, {plot.xOf(elo.estimate), y}, 5, theme().accent);
        y += step;
    }
}

double StandingsChart::reach() const
{
    double furthest = 1;
    for (const ArenaRun::Standing &standing : m_run.standings()) {
        for (const double elo : {standing.elo.low, standing.elo.high})
            furthest = std::max(furthest, std::isinf(elo) ? 0 : std::abs(elo));
    }
    const double step = furthest > 100 ? 100 : 20;
    return step * std::ceil(1.05 * furthest / step);
}

} // namespace tf
