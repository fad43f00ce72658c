#include "views/coach/survey_bar.h"

#include "model/base/text.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf {

SurveyBar::SurveyBar(const Advisor &advisor, const Client &client)
    : m_advisor(advisor), m_client(client)
{
    setFixedHeight(fontMetrics().height() + 12);
    connect(&advisor, &Advisor::overlayChanged, this, &SurveyBar::follow);
    hide();
}

void SurveyBar::follow()
{
    const Frame &frame = m_client.frame();
    if (!m_advisor.survey().caption.isEmpty() || !frame.toMove
        || frame.cause == Frame::Cause::NewMatch)
        m_chance = m_advisor.survey().firstSeatsChance;
    setVisible(m_advisor.showsOverlay() && frame.view);
    setAccessibleName(m_advisor.survey().caption);
    update();
}

void SurveyBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    QRectF line = rect().adjusted(12, 0, -12, 0);
    if (m_chance) {
        const QRectF balance(line.topLeft(),
                             QSizeF(std::min(line.width() * 0.45, 320.0), height()));
        paintBalance(painter, balance);
        line.setLeft(balance.right() + 2 * Theme::space);
    }
    drawLine(painter, line, m_advisor.survey().caption, uiFont(0.92), theme().muted);
}

void SurveyBar::paintBalance(QPainter &painter, const QRectF &area) const
{
    const QList<Seat> &seats = m_client.frame().seats;
    const qreal end = 3.4 * fontMetrics().height();
    const QRectF bar(area.left() + end, area.center().y() - 4, area.width() - 2 * end, 8);
    painter.fillRect(bar, theme().seat(seats[1].color));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * *m_chance, bar.height())),
                     theme().seat(seats[0].color));
    painter.fillRect(QRectF(bar.center().x() - 0.5, bar.top() - 3, 1, bar.height() + 6),
                     theme().text);
    paintSeatMark(painter, seats[0].color, squareAround({area.left() + 5, area.center().y()}, 10));
    paintSeatMark(painter, seats[1].color, squareAround({area.right() - 5, area.center().y()}, 10));
    const QRectF figures = area.adjusted(15, 0, -15, 0);
    drawLine(painter, figures, percentText(*m_chance), uiFont(0.92, QFont::DemiBold), theme().text);
    drawLine(painter, figures, percentText(1 - *m_chance), uiFont(0.92, QFont::DemiBold),
             theme().text, Qt::AlignRight);
}

} // namespace tf
