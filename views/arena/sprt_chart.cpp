#include "views/arena/sprt_chart.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {

SprtChart::SprtChart(const ArenaRun &run) : m_run(run)
{
    setObjectName("sprtChart");
    setAccessibleName(Tr::tr("Chart of the sequential test"));
    hide();
    connect(&run, &ArenaRun::changed, this, [this] {
        setVisible(m_run.plan().test.has_value());
        update();
    });
}

void SprtChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    const auto &test = m_run.plan().test;
    if (!test)
        return;
    const qreal line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(line / 2, 1.5 * line, -line / 2, -1.5 * line);
    const auto yOf = [&](double llr) {
        return plot.center().y() - plot.height() / 2 * std::clamp(llr / Sprt::bound, -1.1, 1.1);
    };
    for (const int side : {-1, 0, 1})
        painter.fillRect(QRectF(plot.left(), yOf(side * Sprt::bound), plot.width(), 1),
                         side == 0 ? theme().border : theme().muted);
    const QRectF above(plot.left(), 0, plot.width(), plot.top());
    const QRectF below = above.translated(0, plot.bottom());
    const QList<double> &ratios = m_run.testProgress();
    drawLine(painter, above, Tr::tr("H1: player 1 leads by %1 Elo").arg(test->elo1), uiFont(0.8),
             theme().muted);
    drawLine(painter, below, Tr::tr("H0: player 1 leads by %1 Elo").arg(test->elo0), uiFont(0.8),
             theme().muted);
    drawLine(painter, below, Tr::tr("%n pair(s)", nullptr, int(ratios.size())), uiFont(0.8),
             theme().muted, Qt::AlignRight);

    constexpr qsizetype fewestShown = 10;
    const qreal stride = plot.width() / qreal(std::max(fewestShown, ratios.size()));
    QPolygonF path{QPointF(plot.left(), yOf(0))};
    // No more points than pixels, and always the latest.
    const qsizetype skip = 1 + ratios.size() / std::max(1, width());
    for (qsizetype pair = (ratios.size() + skip - 1) % skip; pair < ratios.size(); pair += skip)
        path << QPointF(plot.left() + stride * qreal(pair + 1), yOf(ratios[pair]));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().accent);
    painter.drawPolyline(path);
    painter.drawEllipse(path.last(), 3, 3);
}

} // namespace tf
