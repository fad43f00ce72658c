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
    paintTurnAxis(painter);
    painter.fillRect(QRectF(xOf(m_client.frame().turn) - 1, plot.top(), 2, plot.height()),
                     theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = int(m_client.frame().seats.size()) - 1;
         seat >= 0 && m_run.actions.rowCount() > 0; --seat)
        paintSeat(painter, seat, top);
}

/// Goes to the beginning of the nearest turn.
void ReviewGraph::mouseMoveEvent(QMouseEvent *event)
{
    const qreal share = (event->position().x() - plotArea().left()) / plotArea().width();
    const int turn = firstTurn() + qRound(share * (m_run.lastTurn() - firstTurn()));
    const QList<ReviewedAction> &actions = m_run.actions.rows();
    const auto first = std::ranges::lower_bound(actions, turn, {}, &ReviewedAction::turn);
    m_timeline.goTo(share >= 1 ? m_run.stepCount() : int(first - actions.begin()));
}

QRectF ReviewGraph::plotArea() const
{
    return QRectF(rect()).adjusted(2.4 * fontMetrics().height(), 8, -12,
                                   -fontMetrics().height() - 4);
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

int ReviewGraph::firstTurn() const
{
    return m_run.actions.rowCount() > 0 ? m_run.actions.at(0).turn : 1;
}

qreal ReviewGraph::xOf(int turn) const
{
    const qreal share = qreal(turn - firstTurn()) / std::max(1, m_run.lastTurn() - firstTurn());
    return plotArea().left() + plotArea().width() * std::clamp(share, 0.0, 1.0);
}

void ReviewGraph::paintTurnAxis(QPainter &painter) const
{
    const QRectF plot = plotArea();
    const qreal labelWidth = 2.4 * fontMetrics().height();
    const auto label = [&](qreal left, qreal width, const QString &text, Qt::Alignment alignment) {
        drawLine(painter, {left, plot.bottom() + 1, width, height() - plot.bottom() - 1}, text,
                 uiFont(0.8), theme().muted, alignment);
    };
    label(0, plot.left() - 4, tr("Turn"), Qt::AlignRight);
    const int interval =
        roundInterval((m_run.lastTurn() - firstTurn()) * labelWidth / plot.width());
    for (int turn = (firstTurn() / interval + 1) * interval; turn <= m_run.lastTurn();
         turn += interval) {
        painter.fillRect(QRectF(xOf(turn), plot.bottom(), 1, 3), theme().border);
        label(xOf(turn) - labelWidth / 2, labelWidth, QString::number(turn), Qt::AlignHCenter);
    }
}

void ReviewGraph::paintSeat(QPainter &painter, int seat, double top) const
{
    const SeatColor color = m_client.frame().seats[seat].color;
    const auto pointOf = [&](int row) {
        return QPointF(xOf(m_run.actions.at(row).turnAfter),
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
