#include "views/widgets/character_card.h"

#include "views/style/portrait.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {

CharacterCard::CharacterCard(QWidget *parent) : QWidget(parent)
{
    setFixedHeight(fontMetrics().height() + 2 * QFontMetrics(uiFont(0.9)).lineSpacing() + 2);
    hide();
}

void CharacterCard::present(const Cast &cast, const Player &player)
{
    const Character *character = cast.find(player);
    setVisible(character != nullptr);
    if (!character)
        return;
    m_character = *character;
    m_label = cast.labelOf(player);
    setAccessibleName(tr("%1, rated %2").arg(m_label).arg(character->rating));
    setAccessibleDescription(character->style);
    setToolTip(plainToolTip(accessibleName() + ". " + character->style));
    update();
}

void CharacterCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPortrait(painter, m_character, QRect(0, 0, height(), height()));

    QRectF text = QRectF(rect()).adjusted(height() + Theme::space, 0, 0, 0);
    QRectF heading(text.topLeft(), QSizeF(text.width(), fontMetrics().height()));
    const QFont nameFont = uiFont(1, QFont::DemiBold);
    drawLine(painter, heading, m_label, nameFont, theme().text);
    heading.setLeft(heading.left() + QFontMetricsF(nameFont).horizontalAdvance(m_label)
                    + Theme::space);
    const QString rating = QString::number(m_character.rating);
    if (heading.width() > QFontMetricsF(uiFont(0.9)).horizontalAdvance(rating))
        drawLine(painter, heading, rating, uiFont(0.9), theme().muted);

    text.setTop(heading.bottom() + 2);
    painter.setFont(uiFont(0.9));
    painter.setPen(theme().muted);
    painter.drawText(text, Qt::TextWordWrap, m_character.style);
}

} // namespace tf
