#include "controllers/table/repeater.h"

namespace tf {

Repeater::Repeater(Host &host, const Screen &screen) : m_host(host), m_screen(screen)
{
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated, &Host::closed})
        connect(&host, change, this, [this] { m_actions.clear(); });
    connect(&host, &Host::played, this, &Repeater::stopForEvents);
    connect(&host, &Host::waiting, this, [this] {
        if (m_screen.isLookingBack())
            m_actions.clear();
        // From the event loop, so that every frame is seen and the user can step in.
        if (!m_actions.isEmpty())
            QTimer::singleShot(0, this, &Repeater::repeatIfDue);
    });
}

Status Repeater::start(const QString &action)
{
    const int seat = *m_host.match()->toMove();
    m_actions.insert(seat, action);
    Status played = m_host.play(action);
    if (!played)
        m_actions.remove(seat);
    return played;
}

void Repeater::stopForEvents()
{
    const Match &match = *m_host.match();
    const Match::Entry &entry = *match.lastEntry();
    for (const int seat : m_actions.keys()) {
        const Viewer viewer = Viewer::atSeat(seat);
        if (entry.isResignation
            || !entry.played.events->seenBy(viewer)->areRoutineFor(seat, *match.view(viewer)))
            m_actions.remove(seat);
    }
}

void Repeater::repeatIfDue()
{
    if (m_actions.isEmpty() || !m_screen.awaitsHuman())
        return;
    const QString action = m_actions.value(*m_host.match()->toMove());
    if (!action.isEmpty() && !m_host.play(action))
        m_actions.clear();
}

} // namespace tf
