#include "views/games/betelgeuse/campaign_chart.h"

#include "views/games/betelgeuse/sky/star_art.h"
#include "views/missions/medals.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tf::betelgeuse {

namespace {

constexpr QRectF wholeChart(-390, -310, 780, 620);
constexpr int missionsInChapter = 3;
constexpr qreal missionReach = 20;

struct Constellation
{
    QPointF center;
    QList<QPointF> stars;      ///< The missions' come first.
    QList<QList<int>> strokes; ///< Each joins some of the stars.
    qreal caption = 62;        ///< How far below the centre its name is.
};

/// Seven in a ring, and the last in the middle.
const QList<Constellation> &constellations()
{
    // clang-format off
    static const QList<Constellation> all{
        // An hourglass, a shield, an arrow, a crown, a tower, a tree, an eye, and Orion.
        {{-285, -95}, {{-32, -46}, {0, -2}, {32, 40}, {34, -50}, {-34, 44}},
         {{0, 3, 1, 4, 2, 1, 0}}, 72},
        {{-130, -218}, {{-40, -32}, {0, 40}, {40, -32}, {0, -48}, {-34, 12}, {34, 12}},
         {{0, 3, 2, 5, 1, 4, 0}}, 74},
        {{92, -222}, {{-58, 24}, {0, -4}, {62, -34}, {32, -44}, {52, -2}, {-84, 18}, {-66, 48}},
         {{0, 1, 2}, {3, 2, 4}, {5, 0, 6}}, 58},
        {{278, -108}, {{-56, -22}, {0, -44}, {56, -22}, {-26, 4}, {26, 4}, {-42, 36}, {42, 36}},
         {{0, 3, 1, 4, 2, 6, 5, 0}}, 58},
        {{262, 118}, {{34, -42}, {-34, -42}, {0, 20}, {0, -30}, {24, -10}, {32, 50}, {-32, 50}, {-24, -10}},
         {{0, 3, 1, 7, 6, 2, 5, 4, 0}}, 72},
        {{10, 222}, {{54, -12}, {0, -44}, {-54, -12}, {0, 14}, {0, 44}, {76, -34}, {-78, -32}},
         {{5, 0, 3, 2, 6}, {1, 3, 4}}, 64},
        {{-250, 130}, {{66, 2}, {0, 0}, {-66, -2}, {28, -32}, {-28, -34}, {-28, 36}, {28, 38}},
         {{0, 3, 4, 2, 5, 6, 0}}, 60},
        {{0, -8}, {{38, 70}, {34, -44}, {-40, -56}, {-14, 14}, {0, 9}, {14, 4}, {-30, 74}, {0, -82}, {80, -56}, {72, -86}, {78, -22}},
         {{2, 7, 1, 5, 0, 6, 3, 2}, {3, 4, 5}, {1, 8}, {9, 8, 10}}, 108}};
    // clang-format on
    return all;
}

QPointF chartPointOf(int row)
{
    const Constellation &figure = constellations().at(row / missionsInChapter);
    return figure.center + figure.stars.at(row % missionsInChapter);
}

void paintGraticule(QPainter &painter)
{
    constexpr int hours = 24;
    const QSizeF rim(380, 302);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(theme().neutralStar, 0.1), 1));
    for (const qreal share : {0.42, 0.71, 0.975, 1.0})
        painter.drawEllipse(QPointF(), rim.width() * share, rim.height() * share);
    for (int tick = 0; tick < 4 * hours; ++tick) {
        const qreal angle = tick * std::numbers::pi / (2 * hours);
        const QPointF end(rim.width() * std::cos(angle), rim.height() * std::sin(angle));
        painter.drawLine(end * (tick % 8 == 0 ? 0.42 : 0.975), end);
    }
}

void paintSparkle(QPainter &painter, QPointF center, qreal radius, const QColor &color)
{
    QPolygonF rays;
    for (int corner = 0; corner < 8; ++corner) {
        const qreal angle = corner * std::numbers::pi / 4;
        rays << center
                    + QPointF(std::sin(angle), std::cos(angle)) * radius
                          * (corner % 2 == 0 ? 1 : 0.26);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(rays);
}

} // namespace

CampaignChart::CampaignChart(const MissionModel &missions, QItemSelectionModel &selection)
    : m_missions(missions), m_selection(selection), m_scene(wholeChart),
      m_flare([this](qreal) { viewport()->update(); })
{
    Q_ASSERT(missions.rowCount() == constellations().size() * missionsInChapter);
    setObjectName("campaignChart");
    setAccessibleName(tr("Missions"));
    setAccessibleDescription(tr("Left and right choose a mission, up and down a chapter."));
    showScene(m_scene);
    connect(&missions, &MissionModel::dataChanged, this, [this] { viewport()->update(); });
    connect(&selection, &QItemSelectionModel::currentChanged, this, [this] {
        setCursorPlace(current());
        viewport()->update();
    });
}

QList<int> CampaignChart::places() const
{
    QList<int> rows(m_missions.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

QRectF CampaignChart::areaOf(int place) const
{
    return viewportTransform().mapRect(squareAround(chartPointOf(place), 2 * missionReach));
}

QString CampaignChart::textOf(int place) const
{
    return m_missions.at(place).text();
}

void CampaignChart::celebrate(int row)
{
    constexpr int flareMs = 1600;
    m_flaring = row;
    m_flare.start(flareMs);
}

void CampaignChart::drawBackground(QPainter *painter, const QRectF &)
{
    painter->save();
    painter->setWorldTransform({});
    paintStarField(*painter, viewport()->rect());
    painter->restore();
    paintGraticule(*painter);
    for (int chapter = 0; chapter < constellations().size(); ++chapter)
        paintChapter(*painter, chapter);
}

void CampaignChart::drawForeground(QPainter *painter, const QRectF &)
{
    for (int row = 0; row < m_missions.rowCount(); ++row)
        paintMission(*painter, row);
    if (const qreal spread = m_flare.progress(); spread < 1) {
        const QColor color = medalColor(m_missions.at(m_flaring).medal.value_or(1));
        paintGlow(*painter, chartPointOf(m_flaring), 30 + 90 * spread, color, 1 - spread);
        painter->setPen(QPen(withAlpha(color, 1 - spread), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(squareAround(chartPointOf(m_flaring), 20 + 160 * spread));
    }
    if (current() >= 0) {
        painter->setPen(QPen(theme().selection, hasFocus() ? 2.5 : 1.2));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(squareAround(chartPointOf(current()), 28));
        paintName(*painter, current());
    }
    if (m_pointed && m_pointed != current())
        paintName(*painter, *m_pointed);
}

void CampaignChart::keyPressEvent(QKeyEvent *event)
{
    const QPoint step = directionOf(event->key());
    if (!step.isNull())
        choose(current() + step.x() + missionsInChapter * step.y());
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        choose(event->key() == Qt::Key_Home ? 0 : m_missions.rowCount());
    else if (isConfirmKey(event->key()) && !event->isAutoRepeat())
        emit activated();
    else
        event->ignore();
}

void CampaignChart::mousePressEvent(QMouseEvent *event)
{
    if (const auto row = rowAt(event->position()))
        choose(*row);
}

void CampaignChart::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (rowAt(event->position()) == current())
        emit activated();
}

void CampaignChart::mouseMoveEvent(QMouseEvent *event)
{
    const auto row = rowAt(event->position());
    if (std::exchange(m_pointed, row) == row)
        return;
    viewport()->setCursor(row ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void CampaignChart::choose(int row)
{
    m_selection.setCurrentIndex(m_missions.index(std::clamp(row, 0, m_missions.rowCount() - 1), 0),
                                QItemSelectionModel::ClearAndSelect);
}

std::optional<int> CampaignChart::rowAt(QPointF pixel) const
{
    for (const int row : places()) {
        if (areaOf(row).contains(pixel))
            return row;
    }
    return std::nullopt;
}

/// It brightens with each mission that is won, and turns to gold with the last medal.
void CampaignChart::paintChapter(QPainter &painter, int chapter) const
{
    const Constellation &figure = constellations().at(chapter);
    const QList<MissionRow> rows =
        m_missions.rows().sliced(qsizetype{chapter} * missionsInChapter, missionsInChapter);
    const bool isOpen = std::ranges::any_of(rows, &MissionRow::isOpen);
    const bool isPerfect =
        std::ranges::count(rows, std::optional(Mission::bestMedal), &MissionRow::medal)
        == missionsInChapter;
    const qreal won = qreal(std::ranges::count_if(rows, &MissionRow::isWon)) / missionsInChapter;
    const QColor color = isPerfect ? medalColor(Mission::bestMedal)
                         : isOpen  ? skyColor(SeatColor::Blue)
                                   : theme().neutralStar;
    const qreal light = isOpen ? 0.5 + 0.45 * won : 0.22;

    if (isOpen)
        paintGlow(painter, figure.center, 115, color, 0.1 + 0.18 * won);
    painter.setPen(QPen(withAlpha(color, light), 1.1 + 0.6 * won));
    for (const QList<int> &stroke : figure.strokes) {
        QPolygonF line;
        for (const int star : stroke)
            line << figure.center + figure.stars.at(star);
        painter.drawPolyline(line);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().paper, light + 0.05));
    for (const QPointF star : figure.stars.sliced(missionsInChapter))
        painter.drawEllipse(figure.center + star, 2, 2);

    QFont font = sceneFont(13, QFont::DemiBold);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.5);
    drawLine(painter, {figure.center + QPointF(-100, figure.caption - 10), QSizeF(200, 20)},
             QString("%1 · %2").arg(chapter + 1).arg(rows.first().chapter.toUpper()), font,
             withAlpha(theme().paper, isOpen ? 0.95 : 0.58), Qt::AlignHCenter);
}

void CampaignChart::paintMission(QPainter &painter, int row) const
{
    const MissionRow &mission = m_missions.at(row);
    const QPointF center = chartPointOf(row);
    if (row == m_missions.rowCount() - 1)
        paintGlow(painter, center, 46, theme().giant, 0.9);
    if (!mission.isOpen) {
        painter.setPen(QPen(withAlpha(theme().neutralStar, 0.75), 1.3));
        painter.setBrush(theme().night);
        painter.drawEllipse(center, 4.5, 4.5);
    } else if (!mission.isWon()) {
        paintGlow(painter, center, 30, skyColor(SeatColor::Blue), 0.9);
        paintSparkle(painter, center, 14, theme().paper);
    } else {
        const QColor color = medalColor(*mission.medal);
        paintGlow(painter, center, 30, color, 0.75);
        painter.setPen(QPen(color, 3));
        painter.setBrush(color.lighter(150));
        painter.drawEllipse(center, 6, 6);
        for (int pip = 0; pip < *mission.medal; ++pip)
            paintSparkle(painter, center + QPointF(11 * pip - 5.5 * (*mission.medal - 1), 17), 5.5,
                         color);
    }
}

void CampaignChart::paintName(QPainter &painter, int row) const
{
    const QFont font = sceneFont(14, QFont::DemiBold);
    const QString &title = m_missions.at(row).title;
    QRectF tag(0, 0, QFontMetricsF(font).horizontalAdvance(title) + 20, 23);
    // On the first side where it hides no other mission.
    const qreal aside = tag.width() / 2 + missionReach;
    for (const QPointF offset : {QPointF(0, -32), {aside, 0}, {-aside, 0}, {0, 38}}) {
        tag.moveCenter(chartPointOf(row) + offset);
        const auto hides = [&](int other) {
            return other != row
                   && tag.intersects(squareAround(chartPointOf(other) + QPointF(0, 6), 32));
        };
        if (wholeChart.contains(tag) && std::ranges::none_of(places(), hides))
            break;
    }
    painter.setPen(QPen(row == current() ? theme().selection : theme().neutralStar, 1.2));
    painter.setBrush(theme().ink);
    painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
    drawLine(painter, tag, title, font, theme().paper, Qt::AlignHCenter);
}

} // namespace tf::betelgeuse
