#include "views/coach/review_graph.h"

#include "model/base/text.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tf {
namespace {

/// The first of 1, 2, 5, 10, 20 and so on that is at least this.
int roundInterval(double least)
{
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least)
                return digit * power;
        }
    }
}

} // namespace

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
    const Plot plot = currentPlot();
    const double top = highest();
    painter.fillRect(plot.area(), theme().window);
    for (const double share : {0.0, 0.5, 1.0}) {
        plot.ruleAcross(painter, share * top, theme().border);
        Plot::drawCaption(painter, {0, plot.yOf(share * top) - 10, plot.area().left() - 4, 20},
                          showsChances() ? percentText(share)
                                         : QString::number(qRound(share * top)),
                          Qt::AlignRight);
    }
    paintTurnAxis(painter, plot);
    plot.ruleUp(painter, m_client.frame().turn, theme().accent, 2);

    for (int seat = int(m_client.frame().seats.size()) - 1;
         seat >= 0 && m_run.actions.rowCount() > 0; --seat)
        paintSeat(painter, plot, seat);
}

/// Goes to the beginning of the nearest turn.
void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    const double place = currentPlot().valueAt(event->position().x());
    const int turn = qRound(place);
    const QList<ReviewedAction> &actions = m_run.actions.rows();
    const auto first = std::ranges::lower_bound(actions, turn, {}, &ReviewedAction::turn);
    const bool isPastTheEnd = place >= m_run.lastTurn() || first == actions.end();
    m_timeline.goTo(isPastTheEnd ? m_run.stepCount() : first->step);
}

Plot ReviewGraph::currentPlot() const
{
    return {
        QRectF(rect()).adjusted(2.4 * fontMetrics().height(), 8, -12, -fontMetrics().height() - 4),
        {double(m_run.firstTurn()), double(std::max(m_run.firstTurn() + 1, m_run.lastTurn()))},
        {0, highest()}};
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

bool ReviewGraph::showsChances() const
{
    return m_gauge == 0 || m_run.actions.rows().value(0).gauges.value(m_gauge).isChance;
}

void ReviewGraph::paintTurnAxis(QPainter &painter, const Plot &plot) const
{
    const QRectF &area = plot.area();
    Plot::drawCaption(painter,
                      {0, area.bottom() + 1, area.left() - 4, height() - area.bottom() - 1},
                      tr("Turn"), Qt::AlignRight);
    const qreal labelWidth = 2.4 * fontMetrics().height();
    const int interval =
        roundInterval((m_run.lastTurn() - m_run.firstTurn()) * labelWidth / area.width());
    for (int turn = (m_run.firstTurn() / interval + 1) * interval; turn <= m_run.lastTurn();
         turn += interval) {
        painter.fillRect(QRectF(plot.xOf(turn), area.bottom(), 1, 3), theme().border);
        plot.labelBelow(painter, turn, QString::number(turn));
    }
}

void ReviewGraph::paintSeat(QPainter &painter, const Plot &plot, int seat) const
{
    const SeatColor color = m_client.frame().seats[seat].color;
    QPolygonF line;
    QList<std::pair<QPointF, Grade>> faults;
    for (int row = 0; row < m_run.actions.rowCount() && !std::isnan(valueOf(row, seat)); ++row) {
        const ReviewedAction &action = m_run.actions.at(row);
        const QPointF end = plot.pointOf(action.turnAfter, valueOf(row, seat));
        QPointF beforeLuck = end;
        // The action's own effect slopes, and any luck then jumps, so that neither hides the other.
        if (m_gauge == 0 && action.judgement && !action.judgement->after.isEmpty()) {
            if (row == 0)
                line << plot.pointOf(action.turn, action.judgement->before.value(seat));
            beforeLuck = plot.pointOf(action.turnAfter, action.judgement->after[seat]);
        }
        line << beforeLuck << end;
        if (action.seat == seat && action.judgement && action.judgement->grade >= Grade::Mistake
            && (m_gauge == 0 || !showsChances()))
            faults << std::pair(beforeLuck, action.judgement->grade);
    }
    if (line.isEmpty())
        return;

    Plot::drawCurve(painter, line, theme().seat(color));
    paintSeatMark(painter, color, squareAround(line.last(), 10));
    for (const auto &[point, grade] : std::as_const(faults)) {
        painter.setPen(QPen(theme().window, 1.5));
        painter.setBrush(colorOf(grade));
        painter.drawEllipse(point, 4.5, 4.5);
    }
}

QColor colorOf(Grade grade)
{
    const std::array colors{theme().accent, theme().muted, theme().text, theme().warning,
                            theme().danger};
    return colors.at(std::size_t(grade));
}

} // namespace tf
