#include "views/start/campaign_tile.h"

#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace tf {

CampaignTile::CampaignTile(const Game &game, CampaignUi campaign, const Profile &profile,
                           SeatColor tint)
    : m_game(game), m_campaign(std::move(campaign)), m_profile(profile), m_tint(tint)
{
    setObjectName("campaign." + game.id);
    setText(m_campaign.title);
    setAccessibleDescription(m_campaign.tagline);
    connect(&profile, &Profile::changed, this, [this] {
        if (isVisible())
            showProgress();
    });
}

QSize CampaignTile::minimumSizeHint() const
{
    return {264, 4 * fontMetrics().height() + 6};
}

void CampaignTile::showEvent(QShowEvent *)
{
    showProgress();
}

void CampaignTile::showProgress()
{
    m_progress = m_campaign.progress ? m_campaign.progress(m_game, m_profile) : QString();
    const QString name = tr("%1, the campaign of %2").arg(text(), m_game.title);
    setAccessibleName(m_progress.isEmpty() ? name : name + ". " + m_progress);
    update();
}

void CampaignTile::paintFace(QPainter &painter)
{
    QLinearGradient wash(width() * 0.35, 0, width(), 0);
    wash.setColorAt(0, withAlpha(theme().seat(m_tint), 0));
    wash.setColorAt(1, withAlpha(theme().seat(m_tint), isLit() ? 0.45 : 0.32));
    painter.fillPath(outline(), wash);

    const qreal unit = fontMetrics().height();
    const qreal lead = std::clamp(height() / unit - 4.4, 0.0, 1.0) * 3;
    QRectF line(2 * Theme::space, height() / 2.0 - 1.7 * unit - lead, 0, unit);
    line.setRight(paintTrail(painter) - Theme::space);
    drawLine(painter, line, tr("%1 campaign").arg(m_game.title), captionFont(), theme().muted);

    line = {line.left(), line.bottom() + lead, line.width(), 1.4 * unit};
    const QFont titleFont = uiFont(1.3, QFont::DemiBold);
    drawLine(painter, line, text(), titleFont, theme().text);
    QRectF progress =
        line.adjusted(QFontMetricsF(titleFont).horizontalAdvance(text()) + 10, 1, 0, -1);
    progress.setWidth(std::min(progress.width(), pillSize(m_progress, captionFont()).width()));
    if (!m_progress.isEmpty() && progress.width() > 2 * unit)
        paintPill(painter, progress, m_progress, captionFont(), theme().raised, theme().accent);

    drawLine(painter, {line.left(), line.bottom() + lead, line.width(), unit}, m_campaign.tagline,
             uiFont(0.9), theme().muted);
}

/// Ever greater rivals along a dotted road, as many as the words leave room for.
qreal CampaignTile::paintTrail(QPainter &painter) const
{
    const qreal wordsEnd =
        3 * Theme::space + 2 + QFontMetricsF(uiFont(0.9)).horizontalAdvance(m_campaign.tagline);
    qreal side = height() * 0.72;
    QPointF center(width() - height() / 2.0, height() / 2.0);
    QList<std::pair<Level, QRectF>> stops;
    for (const Level level : {Level::Master, Level(7), Level(5), Level(2)}) {
        if (center.x() - side / 2 < wordsEnd || m_game.cast.at(level).id.isEmpty())
            break;
        stops.emplace_back(level, squareAround(center, side));
        center = {center.x() - side * 1.14, height() * (stops.size() % 2 == 1 ? 0.62 : 0.4)};
        side *= 0.72;
    }
    if (stops.isEmpty())
        return width() - Theme::space;
    painter.setPen(QPen(theme().seat(m_tint), 2.5, Qt::DotLine, Qt::RoundCap));
    for (qsizetype stop = 1; stop < stops.size(); ++stop)
        painter.drawLine(stops[stop - 1].second.center(), stops[stop].second.center());
    for (const auto &[level, area] : std::as_const(stops))
        paintPortrait(painter, m_game.cast.at(level), area);
    return stops.last().second.left();
}

} // namespace tf
