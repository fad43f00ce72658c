#include "views/play/summary_view.h"

#include "model/base/text.h"
#include "views/board/seat_table.h"
#include "views/style/art.h"
#include "views/style/widgets.h"
#include "views/widgets/plot.h"

#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace tf {
namespace {

/// A line for each seat over the turns of the game.
class SummaryChart : public QWidget
{
public:
    explicit SummaryChart(const ResultSummary &summary) : m_summary(summary)
    {
        // Lower where a long table needs the room of a small window.
        constexpr int fewSeats = 4;
        setFixedHeight((summary.placings.size() > fewSeats ? 5 : 8) * fontMetrics().height());
        QStringList peaks{summary.chartTitle};
        for (const ResultSummary::Placing &placing : summary.placings) {
            const int peak = std::ranges::max(placing.byTurn);
            m_highest = std::max(m_highest, peak);
            m_turns = std::max(m_turns, int(placing.byTurn.size()) - 1);
            peaks << Tr::tr("%1: at most %2, at the end %3")
                         .arg(placing.seat.name, QString::number(peak),
                              QString::number(placing.byTurn.last()));
        }
        setAccessibleName(peaks.join(". "));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const qreal line = fontMetrics().height();
        const Plot plot(QRectF(rect()).adjusted(2.4 * line, line + 4, -Theme::space, -line),
                        {0, double(m_turns)}, {0, double(m_highest)});
        paintAxes(painter, plot, line);
        // The winner's line last, and so on top.
        std::for_each(m_summary.placings.crbegin(), m_summary.placings.crend(),
                      [&](const auto &placing) { paintLine(painter, plot, placing); });
    }

private:
    void paintAxes(QPainter &painter, const Plot &plot, qreal line) const
    {
        const QRectF &area = plot.area();
        Plot::drawCaption(painter, {area.left(), 0, area.width(), line}, m_summary.chartTitle);
        painter.fillRect(area, theme().window);
        for (const int value : {0, m_highest})
            Plot::drawCaption(painter, {0, plot.yOf(value) - line / 2, area.left() - 4, line},
                              QString::number(value), Qt::AlignRight);
        const QRectF foot(area.left(), area.bottom() + 1, area.width(), line);
        Plot::drawCaption(painter, foot, Tr::tr("Start"));
        Plot::drawCaption(painter, foot, Tr::tr("Turn %1").arg(m_turns), Qt::AlignRight);
    }

    static void paintLine(QPainter &painter, const Plot &plot,
                          const ResultSummary::Placing &placing)
    {
        QPolygonF points;
        for (const int value : placing.byTurn)
            points << plot.pointOf(double(points.size()), value);
        Plot::drawCurve(painter, points, theme().seat(placing.seat.color));
        paintSeatMark(painter, placing.seat.color, squareAround(points.last(), 10));
    }

    ResultSummary m_summary;
    int m_highest = 1;
    int m_turns = 1;
};

} // namespace

QWidget *createSummaryView(const ResultSummary &summary)
{
    auto *placings = new PlacingModel(summary.headings);
    auto *table = new SeatTable(*placings);
    placings->setParent(table);
    table->setObjectName("placings");
    table->setAccessibleName(Tr::tr("Placings"));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->fitToRows();
    placings->setRows(summary.placings);

    auto *view = new QWidget;
    auto *layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(table);
    layout->addWidget(new SummaryChart(summary));
    return view;
}

} // namespace tf
