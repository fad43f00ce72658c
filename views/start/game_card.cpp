#include "views/start/game_card.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"
#include "views/widgets/character_card.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tf {
namespace {

constexpr int narrowest = 264;
constexpr int widest = 440;
constexpr int cornerRadius = 14;
constexpr int textMargin = 2 * Theme::space;

} // namespace

GameCard::GameCard(const Game &game, const GameUi &ui)
    : m_paintCover(ui.paintCover), m_cast(game.cast), m_opponent(new CharacterCard(this))
{
    setObjectName(game.id);
    setText(game.title);
    setAccessibleDescription(game.tagline);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(narrowest);
    setMaximumWidth(widest);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize GameCard::sizeHint() const
{
    return {narrowest, heightForWidth(narrowest)};
}

int GameCard::heightForWidth(int width) const
{
    return int(std::min(width, widest) * coverArea.height() / coverArea.width()) + textHeight();
}

int GameCard::textHeight() const
{
    return fontMetrics().height() * 4 + 4 * Theme::space + m_opponent->height();
}

void GameCard::setOpponent(Level level)
{
    m_opponent->present(m_cast, level);
}

void GameCard::resizeEvent(QResizeEvent *)
{
    m_opponent->setGeometry(textMargin, height() - m_opponent->height() - 12,
                            width() - textMargin - Theme::space, m_opponent->height());
}

void GameCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), cornerRadius, cornerRadius);
    painter.fillPath(outline, theme().panel);

    const qreal scale = width() / coverArea.width();
    // In a low window the picture is cropped, and the text kept.
    const qreal coverHeight = std::min<qreal>(coverArea.height() * scale, height() - textHeight());
    painter.save();
    painter.setClipPath(outline);
    painter.setClipRect(QRectF(0, 0, width(), coverHeight), Qt::IntersectClip);
    painter.translate(0, (coverHeight - coverArea.height() * scale) / 2);
    painter.scale(scale, scale);
    m_paintCover(painter);
    painter.restore();
    paintBadge(painter);

    paintText(painter, QRectF(QPointF(textMargin, coverHeight + Theme::space),
                              QPointF(width() - textMargin, m_opponent->y())));
    painter.strokePath(outline,
                       QPen(underMouse() || hasFocus() ? theme().accent : theme().border, 2));
}

void GameCard::keyPressEvent(QKeyEvent *event)
{
    if (isConfirmKey(event->key()))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void GameCard::setBadge(const QString &text)
{
    m_badge = text;
    setAccessibleName(text.isEmpty() ? text : this->text() + ". " + text);
    update();
}

void GameCard::paintBadge(QPainter &painter) const
{
    if (m_badge.isEmpty())
        return;
    const QFont font = uiFont(0.95, QFont::DemiBold);
    const QRectF badge({10, 10},
                       (QFontMetricsF(font).size(Qt::TextSingleLine, m_badge) + QSizeF(22, 8))
                           .boundedTo({width() - 20.0, 100}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().ink, 0.85));
    painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
    drawLine(painter, badge, m_badge, font, theme().paper, Qt::AlignHCenter);
}

void GameCard::paintText(QPainter &painter, QRectF area) const
{
    const QRectF heading(area.topLeft(), QSizeF(area.width(), fontMetrics().height() * 1.8));
    drawLine(painter, heading, text(), uiFont(1.6, QFont::DemiBold), theme().text);

    const QFont playFont = uiFont(1, QFont::DemiBold);
    QRectF play = heading;
    play.setLeft(play.right() - QFontMetricsF(playFont).horizontalAdvance(tr("Play"))
                 - 4 * Theme::space);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(play, play.height() / 2, play.height() / 2);
    drawLine(painter, play, tr("Play"), playFont, theme().onAccent, Qt::AlignHCenter);

    area.setTop(heading.bottom() + 4);
    painter.setFont(uiFont());
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::TextWordWrap, accessibleDescription());
}

} // namespace tf
