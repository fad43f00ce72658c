#include "views/board/tween.h"

namespace tf {

Tween::Tween(std::function<void(qreal)> step) : m_step(std::move(step))
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, &m_animation,
                     [this](const QVariant &value) {
                         if (m_animation.state() == QAbstractAnimation::Running)
                             moveTo(value.toReal());
                     });
}

void Tween::start(int durationMs, QEasingCurve::Type easing)
{
    if (!theme().animates) {
        finish();
        return;
    }
    m_animation.stop();
    m_animation.setDuration(durationMs);
    m_animation.setEasingCurve(easing);
    moveTo(0);
    m_animation.start();
}

void Tween::finish()
{
    m_animation.stop();
    moveTo(1);
}

void Tween::moveTo(qreal progress)
{
    m_progress = progress;
    m_step(progress);
}

} // namespace tf
