#include "views/play/seat_bar.h"

#include "controllers/client/client.h"
#include "views/play/seat_chip.h"
#include "views/style/theme.h"

#include <QGridLayout>

namespace tf {

SeatBar::SeatBar(const Client &client) : m_client(client), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(Theme::space, 6, Theme::space, 0);
    m_grid->setSpacing(6);
    m_ticks.setInterval(100);
    connect(&m_ticks, &QTimer::timeout, this, &SeatBar::refresh);
    connect(&client, &Client::frameChanged, this, &SeatBar::refresh);
    for (const auto change :
         {&Client::clocksChanged, &Client::botsChanged, &Client::presenceChanged, &Client::closed})
        connect(&client, change, this, &SeatBar::refresh);
    hide();
}

void SeatBar::refresh()
{
    const PublicSetup &setup = m_client.setup();
    const Presence *presence = m_client.presence();
    const bool isWanted = m_client.hasGame() && (setup.clock || presence);
    setChipCount(isWanted ? int(setup.seats.size()) : 0);
    setVisible(isWanted);
    const bool isTimed = setup.clock && m_client.knowsClocks();
    bool isAnyRunning = false;
    for (int seat = 0; seat < m_chips.size(); ++seat) {
        const bool isRunning = m_client.isClockRunning(seat);
        const bool isDue = presence ? presence->thinking.contains(seat) : isRunning;
        const Character *character = setup.game->cast.find(setup.seats[seat].player);
        const QString note = noteOn(seat);
        m_chips[seat]->present(
            {.name = setup.seats[seat].name,
             .color = setup.seats[seat].color,
             .character = character,
             .note = note.isEmpty() && character ? character->name : note,
             .time = isTimed ? clockText(m_client.timeLeft(seat)) : QString(),
             .isDue = isDue,
             .isLow = isTimed && m_client.timeLeft(seat) < setup.clock->lowTime()});
        isAnyRunning |= isRunning;
    }
    if (!isAnyRunning)
        m_ticks.stop();
    else if (!m_ticks.isActive())
        m_ticks.start();
}

void SeatBar::setChipCount(int count)
{
    if (count == m_chips.size())
        return;
    qDeleteAll(std::exchange(m_chips, {}));
    const int columns = count <= 4 ? count : (count + 1) / 2;
    for (int seat = 0; seat < count; ++seat) {
        m_chips << new SeatChip;
        m_chips.last()->setObjectName(QString("seat%1").arg(seat));
        m_grid->addWidget(m_chips.last(), seat / columns, seat % columns);
    }
}

QString SeatBar::noteOn(int seat) const
{
    const Presence *presence = m_client.presence();
    if (!presence)
        return m_client.bots().arePaused && m_client.frame().toMove == seat ? tr("paused")
                                                                            : QString();

    const bool isInPlay = !m_client.progress().isOver();
    if (!presence->isConnected)
        return isInPlay && seat == presence->ownSeat && presence->failure.isEmpty()
                   ? tr("reconnecting…")
                   : QString();
    switch (presence->seats.value(seat, Attendance::Here)) {
    case Attendance::Invited:
        return tr("invited");
    case Attendance::Away:
        return isInPlay ? tr("away") : tr("has left");
    case Attendance::Here:
        break;
    }
    if (seat == presence->ownSeat)
        return tr("you");
    if (presence->thinking.contains(seat))
        return tr("thinking…");
    const bool isWaitedOn = !presence->thinking.isEmpty() && m_client.setup().isSimultaneous();
    return isWaitedOn && !m_client.setup().seats[seat].player.isBot() ? tr("done") : QString();
}

} // namespace tf
