#include "controllers/table/repeater.h"

namespace tf {

Repeater::Repeater(Host &host, std::function<bool(int, const QString &)> offer)
    : m_host(host), m_offer(std::move(offer))
{
    for (const auto change : {&Host::started, &Host::sought, &Host::reseated, &Host::closed})
        connect(&host, change, this, [this] { m_actions.clear(); });
    connect(&host, &Host::played, this, &Repeater::stopForEvents);
    connect(&host, &Host::waiting, this, [this] {
        // From the event loop, so that every frame is seen and the user can step in.
        if (!m_actions.isEmpty())
            QTimer::singleShot(0, this, &Repeater::repeat);
    });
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

void Repeater::repeat()
{
    for (const int seat : m_actions.keys()) {
        if (m_actions.contains(seat) && !m_offer(seat, m_actions.value(seat)))
            stop(seat);
    }
}

} // namespace tf
