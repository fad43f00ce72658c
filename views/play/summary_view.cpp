#include "views/play/summary_view.h"

#include "model/base/text.h"
#include "views/board/seat_table.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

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
        const QRectF plot = QRectF(rect()).adjusted(2.4 * line, line + 4, -Theme::space, -line);
        paintAxes(painter, plot, line);
        painter.setRenderHint(QPainter::Antialiasing);
        // The winner's line last, and so on top.
        std::for_each(m_summary.placings.crbegin(), m_summary.placings.crend(),
                      [&](const auto &placing) { paintLine(painter, plot, placing); });
    }

private:
    void paintAxes(QPainter &painter, const QRectF &plot, qreal line) const
    {
        const QFont small = uiFont(0.85);
        drawLine(painter, {plot.left(), 0, plot.width(), line}, m_summary.chartTitle, small,
                 theme().muted);
        painter.fillRect(plot, theme().window);
        for (const int value : {0, m_highest}) {
            const qreal y = plot.bottom() - plot.height() * value / m_highest;
            drawLine(painter, {0, y - line / 2, plot.left() - 4, line}, QString::number(value),
                     small, theme().muted, Qt::AlignRight);
        }
        const QRectF foot(plot.left(), plot.bottom() + 1, plot.width(), line);
        drawLine(painter, foot, Tr::tr("Start"), small, theme().muted);
        drawLine(painter, foot, Tr::tr("Turn %1").arg(m_turns), small, theme().muted,
                 Qt::AlignRight);
    }

    void paintLine(QPainter &painter, const QRectF &plot,
                   const ResultSummary::Placing &placing) const
    {
        QPolygonF points;
        for (const int value : placing.byTurn)
            points << QPointF(plot.left() + plot.width() * points.size() / m_turns,
                              plot.bottom() - plot.height() * value / m_highest);
        painter.setPen(
            QPen(theme().seat(placing.seat.color), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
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
