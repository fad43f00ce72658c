#include "views/coach/review_graph.h"

#include "model/core/text.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace tf {

ReviewGraph::ReviewGraph(const ReviewRun &run, const Client &client, Timeline &timeline)
    : m_run(run), m_client(client), m_timeline(timeline)
{
    setAccessibleName(tr("Graph of the game"));
    setMinimumSize(160, 72);
    setCursor(Qt::PointingHandCursor);
    connect(&run, &ReviewRun::changed, this, qOverload<>(&QWidget::update));
    connect(&client, &Client::frameChanged, this, qOverload<>(&QWidget::update));
}

void ReviewGraph::showGauge(int gauge)
{
    m_gauge = std::max(0, gauge);
    update();
}

void ReviewGraph::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF plot = plotArea();
    const double top = highest();
    painter.fillRect(plot, theme().window);
    for (const double share : {0.0, 0.5, 1.0}) {
        const qreal y = plot.bottom() - share * plot.height();
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().border);
        drawLine(painter, {0, y - 10, plot.left() - 4, 20},
                 m_gauge == 0 ? percentText(share) : QString::number(qRound(share * top)),
                 uiFont(0.8), theme().muted, Qt::AlignRight);
    }
    painter.fillRect(QRectF(xOf(m_timeline.step() - 1) - 1, plot.top(), 2, plot.height()),
                     theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = int(m_client.frame().seats.size()) - 1;
         seat >= 0 && m_run.actions.rowCount() > 0; --seat)
        paintSeat(painter, seat, top);
}

void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    const int steps = m_run.stepCount();
    const int step = std::clamp(
        qRound((event->position().x() - plotArea().left()) / plotArea().width() * steps), 0, steps);
    m_timeline.goTo(step);
}

QRectF ReviewGraph::plotArea() const
{
    return QRectF(rect()).adjusted(2.4 * fontMetrics().height(), 8, -8, -8);
}

double ReviewGraph::highest() const
{
    double top = 1;
    for (const ReviewedAction &action : m_run.actions.rows()) {
        for (const double value : action.gauges.value(m_gauge).values)
            top = std::fmax(top, value);
    }
    return top;
}

double ReviewGraph::valueOf(int row, int seat) const
{
    return m_run.actions.at(row).gauges.value(m_gauge).values.value(seat, NAN);
}

/// A review has a row for each line of the history.
qreal ReviewGraph::xOf(int row) const
{
    const int steps = std::max(1, m_run.stepCount());
    return plotArea().left() + plotArea().width() * std::min(row + 1, steps) / steps;
}

void ReviewGraph::paintSeat(QPainter &painter, int seat, double top) const
{
    const SeatColor color = m_client.frame().seats[seat].color;
    const auto pointOf = [&](int row) {
        return QPointF(xOf(row),
                       plotArea().bottom() - plotArea().height() * valueOf(row, seat) / top);
    };
    QPolygonF line;
    for (int row = 0; row < m_run.actions.rowCount() && !std::isnan(valueOf(row, seat)); ++row)
        line << pointOf(row);
    if (line.isEmpty())
        return;
    painter.setPen(QPen(theme().seat(color), 2));
    for (int row = 1; row < line.size(); ++row)
        painter.drawLine(line[row - 1], line[row]);
    paintSeatMark(painter, color, squareAround(line.last(), 10));
    for (int row = 0; row < line.size(); ++row) {
        const ReviewedAction &action = m_run.actions.at(row);
        if (action.seat != seat || !action.judgement || action.judgement->grade < Grade::Mistake)
            continue;
        painter.setPen(QPen(theme().window, 1.5));
        painter.setBrush(colorOf(action.judgement->grade));
        painter.drawEllipse(line[row], 4.5, 4.5);
    }
}

QColor colorOf(Grade grade)
{
    const std::array colors{theme().accent, theme().muted, theme().text, theme().warning,
                            theme().danger};
    return colors.at(std::size_t(grade));
}

} // namespace tf
