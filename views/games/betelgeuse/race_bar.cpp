#include "views/games/betelgeuse/race_bar.h"

#include "views/games/betelgeuse/sky/star_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

#include <algorithm>

namespace tf::betelgeuse {

RaceBar::RaceBar(const Models &models) : m_models(models)
{
    setFixedHeight(2 * fontMetrics().height() + 2 * Theme::space);
    connect(&models, &Models::refreshed, this, &RaceBar::refresh);
    hide();
}

QString RaceBar::headline() const
{
    const Rules &rules = m_models.view().rules;
    const auto &runners = m_models.standings.rows();
    const auto holder = std::ranges::find(runners, true, &StandingRow::holdsGiant);
    if (holder == runners.end())
        return tr("Hold Betelgeuse to score a point a turn. The first to %1 wins.").arg(rules.hold);
    const int needed = rules.hold - holder->points;
    const bool isInTime =
        !m_models.frame().outcome && m_models.turn() + needed - 1 <= rules.turnLimit;
    if (holder - runners.begin() == m_models.you())
        return isInTime
                   ? tr("You hold Betelgeuse. Keep it for %n more turn(s) to win.", nullptr, needed)
                   : tr("You hold Betelgeuse.");
    const QString text = isInTime
                             ? tr("%1 holds Betelgeuse, and wins in %n turn(s).", nullptr, needed)
                             : tr("%1 holds Betelgeuse.");
    return text.arg(holder->seat.name);
}

void RaceBar::refresh()
{
    const int hold = m_models.view().rules.hold;
    setVisible(hold > 0);
    QStringList parts{headline()};
    for (const StandingRow &runner : m_models.standings.rows())
        parts << tr("%1: %2 of %3 points.")
                     .arg(runner.seat.name, QString::number(runner.points), QString::number(hold));
    setAccessibleName(parts.join(u' '));
    setToolTip(plainToolTip(parts.join(u'\n')));
    update();
}

void RaceBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().panel);
    const QRectF badge = squareAround({height() / 2.0 + 4, height() / 2.0}, height() - 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().night);
    painter.drawEllipse(badge);
    paintStar(painter, badge.center(), badge.width() / 5, {.isGiant = true});

    QRectF line(badge.right() + Theme::space, 4, 0, fontMetrics().height() + 2);
    line.setRight(width());
    drawLine(painter, line, headline(), uiFont(0.95, QFont::DemiBold), theme().text);
    const auto &runners = m_models.standings.rows();
    QRectF lane = line.translated(0, line.height() + 2);
    lane.setWidth(line.width() / std::max(qsizetype(1), runners.size()));
    for (const StandingRow &runner : runners) {
        painter.setOpacity(runner.isIn ? 1 : 0.4);
        paintLane(painter, runner, lane.adjusted(0, 0, -12, 0));
        lane.translate(lane.width(), 0);
    }
}

void RaceBar::paintLane(QPainter &painter, const StandingRow &runner, const QRectF &lane) const
{
    const int hold = m_models.view().rules.hold;
    const QFont font = uiFont(0.9, runner.holdsGiant ? QFont::Bold : QFont::Normal);
    const auto scoreOf = [&](int points) {
        constexpr int roomForTheGoal = 100;
        return lane.width() < roomForTheGoal ? QString::number(points)
                                             : tr("%1/%2").arg(points).arg(hold);
    };
    const qreal scoreWidth =
        QFontMetricsF(uiFont(0.9, QFont::Bold)).horizontalAdvance(scoreOf(hold)) + 4;
    paintSeatMark(painter, runner.seat.color,
                  squareAround({lane.left() + 5, lane.center().y()}, 10));
    drawLine(painter, lane.adjusted(14, 0, 0, 0), scoreOf(runner.points), font, theme().text);

    QRectF track(lane.left() + 14 + scoreWidth, lane.center().y() - 4,
                 std::max(0.0, lane.width() - 14 - scoreWidth), 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().border);
    painter.drawRoundedRect(track, 4, 4);
    track.setWidth(track.width() * std::min(runner.points, hold) / hold);
    painter.setBrush(theme().seat(runner.seat.color));
    painter.drawRoundedRect(track, 4, 4);
}

} // namespace tf::betelgeuse
