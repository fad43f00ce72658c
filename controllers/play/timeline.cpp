#include "controllers/play/timeline.h"

#include <QScopedValueRollback>

using namespace std::chrono_literals;

namespace tf {

Timeline::Timeline(GameController &controller, QObject *parent)
    : QObject(parent), m_controller(controller)
{
    connect(&m_ticks, &QTimer::timeout, this, &Timeline::tick);
    connect(&controller, &GameController::frameChanged, this, [this] {
        if (!m_isTicking)
            m_ticks.stop();
    });
    connect(&controller, &GameController::stateChanged, this, [this] {
        if (!m_controller.frame().isLookingBack)
            m_ticks.stop();
        emit changed();
    });
}

int Timeline::presentStep() const
{
    return m_controller.match() ? m_controller.history().stepOf(m_controller.match()->cursor()) : 0;
}

void Timeline::goTo(int step)
{
    m_ticks.stop();
    show(step);
    emit changed();
}

void Timeline::setPlaying(bool isPlaying)
{
    goTo(isPlaying && (step() == presentStep() || step() == lastStep()) ? 0 : step());
    if (!isPlaying || step() == lastStep())
        return;
    m_ticks.start(m_controller.match()->game().hasLongTurns ? 200ms : 500ms);
    emit changed();
}

void Timeline::show(int step)
{
    if (!m_controller.match())
        return;
    step = std::clamp(step, 0, lastStep());
    m_controller.lookAt(step == presentStep() ? m_controller.match()->cursor()
                                              : m_controller.history().cursorAt(step));
}

void Timeline::tick()
{
    const QScopedValueRollback ticking(m_isTicking, true);
    if (step() + 1 >= lastStep())
        m_ticks.stop();
    show(step() + 1);
}

} // namespace tf
