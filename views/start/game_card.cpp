#include "views/start/game_card.h"

#include "views/club/cover.h"
#include "views/style/widgets.h"
#include "views/widgets/character_card.h"

#include <QPainter>
#include <QPainterPath>

namespace tf {
namespace {

constexpr int textMargin = 14;
constexpr int lowestPicture = 96;

} // namespace

GameCard::GameCard(const Game &game, GameUi ui)
    : m_game(game), m_ui(std::move(ui)), m_opponent(new CharacterCard(this))
{
    setObjectName(game.id);
    setText(game.title);
}

QSize GameCard::minimumSizeHint() const
{
    return {264, lowestPicture + m_opponent->height() + 2 * Theme::space + footHeight()};
}

int GameCard::footHeight() const
{
    return fontMetrics().height() + 22;
}

void GameCard::setBadge(const QString &text)
{
    m_badge = text;
    setAccessibleName(text.isEmpty() ? text : this->text() + ". " + text);
    update();
}

void GameCard::setOpponent(Level level)
{
    m_opponent->present(m_game.cast, level);
    setAccessibleDescription(tr("Play %1.").arg(m_game.cast.labelOf(level)) + u' '
                             + m_game.tagline);
}

void GameCard::resizeEvent(QResizeEvent *)
{
    m_opponent->setGeometry(textMargin,
                            height() - footHeight() - Theme::space - m_opponent->height(),
                            width() - textMargin - Theme::space, m_opponent->height());
}

void GameCard::paintFace(QPainter &painter)
{
    QRect picture(1, 1, width() - 2, m_opponent->y() - Theme::space);
    painter.setFont(uiFont(0.9));
    QRect tagline(textMargin, 0, width() - 2 * textMargin, 0);
    tagline.setHeight(2 * painter.fontMetrics().lineSpacing());
    tagline.moveBottom(picture.bottom() - 2);
    // In a very low window, the picture has the tagline's room.
    if (tagline.top() - Theme::space >= lowestPicture) {
        picture.setBottom(tagline.top() - Theme::space);
        painter.setPen(theme().muted);
        painter.drawText(tagline, Qt::TextWordWrap | Qt::AlignVCenter, m_game.tagline);
    }
    paintPicture(painter, picture);
    paintTitle(painter, picture);
    if (!m_badge.isEmpty())
        paintPill(painter,
                  {{10, 10}, pillSize(m_badge, captionFont()).boundedTo({width() - 20.0, 100})},
                  m_badge, captionFont(), withAlpha(theme().ink, 0.85), theme().paper);
    painter.fillRect(1, height() - footHeight(), width() - 2, 1, theme().border);
}

void GameCard::paintPicture(QPainter &painter, const QRect &area) const
{
    painter.save();
    painter.setClipRect(area);
    paintCover(painter, m_ui, area.adjusted(0, 0, 0, radius), radius);
    QLinearGradient shade(0, area.bottom() - 4.5 * fontMetrics().height(), 0, area.bottom());
    shade.setColorAt(0, withAlpha(theme().ink, 0));
    shade.setColorAt(0.5, withAlpha(theme().ink, 0.66));
    shade.setColorAt(1, withAlpha(theme().ink, 0.9));
    painter.fillPath(outline(), shade);
    painter.restore();
}

void GameCard::paintTitle(QPainter &painter, const QRect &picture) const
{
    const qreal lineHeight = fontMetrics().height() * 2;
    const QRectF line(textMargin, picture.bottom() - 6 - lineHeight, width() - 2 * textMargin,
                      lineHeight);
    const QFont playFont = uiFont(1, QFont::DemiBold);
    QRectF play = line;
    play.setLeft(play.right() - pillSize(tr("Play"), playFont).width() - 3 * Theme::space);
    drawLine(painter, line.adjusted(0, 0, -play.width(), 0), text(), uiFont(1.7, QFont::DemiBold),
             theme().paper);
    // The board's own colours, since the picture is dark here in both themes.
    paintPill(painter, play, tr("Play"), playFont, underMouse() ? theme().paper : theme().selection,
              theme().ink);
}

} // namespace tf
