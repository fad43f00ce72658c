#pragma once

#include "views/style/theme.h"

#include <QVariantAnimation>

#include <functional>

namespace tf {

/// Eases a number from 0 to 1. With animation turned off it jumps to 1 at once.
class Tween
{
public:
    explicit Tween(std::function<void(qreal)> step);

    /// Starts again from 0, whether or not the last run has ended.
    void start(int durationMs = Theme::motionMs,
               QEasingCurve::Type easing = QEasingCurve::OutCubic);
    void finish();
    qreal progress() const { return m_progress; }

private:
    void moveTo(qreal progress);

    std::function<void(qreal)> m_step;
    QVariantAnimation m_animation;
    qreal m_progress = 1;
};

template <class T>
T mix(T from, T to, qreal progress)
{
    return from + (to - from) * progress;
}

} // namespace tf
