#include "views/arena/sprt_chart.h"

#include "model/base/text.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/plot.h"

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
    constexpr qsizetype fewestShown = 10;
    constexpr double overshoot = 1.1;
    const QList<double> &ratios = m_run.testProgress();
    const qreal line = fontMetrics().height();
    const Plot plot(QRectF(rect()).adjusted(line / 2, 1.3 * line, -line / 2, -1.3 * line),
                    {0, double(std::max(fewestShown, ratios.size()))},
                    {-overshoot * Sprt::bound, overshoot * Sprt::bound});
    for (const int side : {-1, 0, 1})
        plot.ruleAcross(painter, side * Sprt::bound, side == 0 ? theme().border : theme().muted);

    const QRectF above(plot.area().left(), 0, plot.area().width(), plot.area().top());
    const QRectF below = above.translated(0, plot.area().bottom());
    Plot::drawCaption(painter, above, Tr::tr("H1: player 1 leads by %1 Elo").arg(test->elo1));
    Plot::drawCaption(painter, below, Tr::tr("H0: player 1 leads by %1 Elo").arg(test->elo0));
    Plot::drawCaption(painter, below, Tr::tr("%n pair(s)", nullptr, int(ratios.size())),
                      Qt::AlignRight);

    QPolygonF path{plot.pointOf(0, 0)};
    // No more points than pixels, and always the latest.
    const qsizetype skip = 1 + ratios.size() / std::max(1, width());
    for (qsizetype pair = (ratios.size() + skip - 1) % skip; pair < ratios.size(); pair += skip)
        path << plot.pointOf(double(pair + 1), ratios[pair]);
    Plot::drawCurve(painter, path, theme().accent);
    Plot::drawDot(painter, path.last(), 4, theme().accent);
}

} // namespace tf
