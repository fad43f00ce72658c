#include "views/achievements/award_toast.h"

#include "views/achievements/badge.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QEvent>
#include <QPainter>

namespace tf {

AwardToast::AwardToast(const Achievements &achievements, QWidget &window)
    : QWidget(&window), m_entrance([this](qreal) { place(); })
{
    setObjectName("award");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(7));
    connect(&m_timer, &QTimer::timeout, this, &AwardToast::showNext);
    connect(&achievements, &Achievements::awarded, this, [this](const Achievement &achievement) {
        m_waiting << &achievement;
        update();
        if (!m_shown)
            showNext();
    });
}

bool AwardToast::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void AwardToast::showNext()
{
    m_shown = m_waiting.isEmpty() ? nullptr : m_waiting.takeFirst();
    setVisible(m_shown != nullptr);
    if (!m_shown) {
        parent()->removeEventFilter(this);
        return;
    }
    parent()->installEventFilter(this);
    setAccessibleName(tr("Achievement: %1. %2").arg(m_shown->name, m_shown->lesson));
    raise();
    m_entrance.start();
    place();
    update();
    announce(*this, accessibleName());
    m_timer.start();
}

/// Over the foot of the history, clear of the status bar and of the result.
void AwardToast::place()
{
    const int unit = fontMetrics().height();
    const QSize size(unit * 17, unit * 7 + Theme::space);
    const QWidget &window = *parentWidget();
    const qreal shown = (size.width() + Theme::space) * m_entrance.progress();
    setGeometry(
        {{window.width() - int(shown), window.height() - size.height() - 7 * Theme::space}, size});
}

void AwardToast::paintEvent(QPaintEvent *)
{
    if (!m_shown)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(metalOf(m_shown->rank), 2));
    painter.setBrush(theme().raised);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);

    const qreal unit = fontMetrics().height();
    const QRectF badge(12, 10, 3.2 * unit, 3.2 * unit);
    paintBadge(painter, *m_shown, badge);
    const QRectF line(QPointF(badge.right() + 10, badge.top() + 0.35 * unit),
                      QPointF(width() - 8, badge.top() + 1.35 * unit));
    drawLine(painter, line,
             m_waiting.isEmpty() ? tr("Achievement")
                                 : tr("Achievement, and %1 more").arg(m_waiting.size()),
             uiFont(0.9, QFont::DemiBold), theme().warning);
    drawLine(painter, line.adjusted(0, unit, 0, 1.5 * unit), m_shown->name,
             uiFont(1.2, QFont::DemiBold), theme().text);
    painter.setFont(uiFont(0.95));
    painter.drawText(QRectF(QPointF(14, badge.bottom()), QPointF(width() - 12, height() - 6)),
                     Qt::TextWordWrap | Qt::AlignVCenter, m_shown->lesson);
}

} // namespace tf
