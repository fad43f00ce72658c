#include "views/puzzles/choice_button.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace tf {

namespace {

constexpr qreal choiceNoteScale = 0.88;

} // namespace

ChoiceButton::ChoiceButton(const QString &title, QString note)
    : QPushButton(plainMenuText(title)), m_title(title), m_note(std::move(note))
{
    setAutoDefault(false);
    setAccessibleDescription(m_note);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ChoiceButton::setFigure(const QString &figure, const QString &spoken,
                             std::optional<double> share)
{
    m_figure = figure;
    m_share = share;
    setAccessibleName(m_title + ", " + spoken);
    update();
}

QSize ChoiceButton::sizeHint() const
{
    const int note = 2 * QFontMetrics(uiFont(choiceNoteScale)).lineSpacing() + Theme::space;
    return {QPushButton::sizeHint().width(),
            fontMetrics().height() + 14 + (m_note.isEmpty() ? 0 : note)};
}

void ChoiceButton::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    painter.drawControl(QStyle::CE_PushButton, option);

    const QRectF inside = QRectF(rect()).adjusted(12, 7, -12, -7);
    QRectF line(inside.topLeft(), QSizeF(inside.width(), fontMetrics().height()));
    drawLine(painter, line, m_figure, font(), theme().muted, Qt::AlignRight);
    line.setRight(line.right() - fontMetrics().horizontalAdvance(m_figure) - Theme::space);
    drawLine(painter, line, m_title, uiFont(1, QFont::DemiBold), theme().text);

    painter.setFont(uiFont(choiceNoteScale));
    painter.setPen(theme().muted);
    painter.drawText(inside.adjusted(0, line.height() + 1, 0, 0), Qt::TextWordWrap, m_note);
    if (!m_share)
        return;
    QRectF bar(inside.left(), inside.bottom() - 3, inside.width(), 3);
    painter.fillRect(bar, theme().border);
    bar.setWidth(*m_share > 0 ? std::max(3.0, bar.width() * *m_share) : 0);
    painter.fillRect(bar, theme().accent);
}

} // namespace tf
