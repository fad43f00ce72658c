#include "controllers/client/timeline.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf {

Timeline::Timeline(Client &client, QObject *parent) : QObject(parent), m_client(client)
{
    const auto follow = [this] {
        if (!m_client.frame().isLookingBack)
            m_ticks.stop();
        emit changed();
    };
    connect(&m_ticks, &QTimer::timeout, this, &Timeline::tick);
    connect(&client, &Client::frameChanged, this, follow);
    connect(&client, &Client::closed, this, follow);
}

void Timeline::goTo(int step)
{
    m_ticks.stop();
    show(step);
    emit changed();
}

void Timeline::setPlaying(bool isPlaying)
{
    const int first = isPlaying && (step() == presentStep() || step() == lastStep()) ? 0 : step();
    goTo(first);
    if (!isPlaying || first == lastStep())
        return;
    m_ticks.start(m_client.setup().game->hasLongTurns ? 200ms : 500ms);
    emit changed();
}

void Timeline::show(int step)
{
    if (m_client.hasGame())
        m_client.submit(request::LookAt{std::clamp(step, 0, lastStep())});
}

void Timeline::tick()
{
    if (step() + 1 >= lastStep())
        m_ticks.stop();
    show(step() + 1);
}

} // namespace tf
