#include "views/network/presence_bar.h"

#include "controllers/client/client.h"
#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tf {
namespace {

QList<int> seatsThatAre(Attendance attendance, const Presence &presence)
{
    QList<int> seats;
    for (int seat = 0; seat < presence.seats.size(); ++seat) {
        if (presence.seats[seat] == attendance)
            seats << seat;
    }
    return seats;
}

} // namespace

PresenceBar::PresenceBar(Client &client, QAction &showLobby)
    : m_client(client), m_text(plainLabel()), m_accept(new QPushButton(tr("&Accept"))),
      m_decline(new QPushButton(tr("&Decline"))), m_lobby(new QPushButton(tr("Lobby")))
{
    setObjectName("lesson");
    m_text->setObjectName("presenceNews");
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_accept->setProperty("primary", true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 6);
    layout->addWidget(m_text, 1);
    for (QPushButton *button : {m_accept, m_decline, m_lobby}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    connect(m_accept, &QPushButton::clicked, this,
            [&client] { client.submit(request::Answer{true}); });
    connect(m_decline, &QPushButton::clicked, this,
            [&client] { client.submit(request::Answer{false}); });
    connect(m_lobby, &QPushButton::clicked, &showLobby, &QAction::trigger);
    for (const auto change : {&Client::presenceChanged, &Client::progressChanged, &Client::closed})
        connect(&client, change, this, &PresenceBar::refresh);
    hide();
}

void PresenceBar::refresh()
{
    const Presence *presence = m_client.hasGame() ? m_client.presence() : nullptr;
    const QString text = presence ? news(*presence) : QString();
    const bool asks = presence && presence->isAsked();
    m_accept->setVisible(asks);
    m_decline->setVisible(asks);
    m_lobby->setVisible(!text.isEmpty() && presence->isConnected && !presence->offer);
    setVisible(!text.isEmpty());
    if (text == m_text->text())
        return;
    m_text->setText(text);
    if (!text.isEmpty())
        announce(*this, text);
    if (asks)
        QApplication::alert(window());
}

QString PresenceBar::news(const Presence &presence) const
{
    const bool isInPlay = !m_client.progress().isOver();
    if (!presence.isConnected) {
        if (!isInPlay)
            return {};
        if (presence.failure.isEmpty() && !presence.unsent.isEmpty())
            return tr("Reconnecting… Your move is kept, and will be sent then: %1")
                .arg(presence.unsent.join(", "));
        return presence.failure.isEmpty()
                   ? tr("Reconnecting… The game goes on as soon as the host can be reached.")
                   : capitalized(presence.failure) + u'.';
    }
    if (const auto &offer = presence.offer) {
        const bool isTakeback = offer->what == Proposal::Takeback;
        if (!presence.isAsked()) {
            return (isTakeback ? tr("Waiting for %1 to agree to a takeback.")
                               : tr("Waiting for %1 to agree to a rematch."))
                .arg(namesOf(offer->awaited));
        }
        return (isTakeback ? tr("%1 asks to take back their last action.")
                           : tr("%1 offers a rematch."))
            .arg(namesOf({offer->seat}));
    }
    if (const QList<int> invited = seatsThatAre(Attendance::Invited, presence); !invited.isEmpty())
        return tr("The game begins once everyone has joined. Still to come: %1.")
            .arg(namesOf(invited));
    const QList<int> away = seatsThatAre(Attendance::Away, presence);
    if (away.isEmpty() || !isInPlay || !presence.invitations)
        return {};
    return tr("Away: %1. The same invite leads back, or a bot can take over.").arg(namesOf(away));
}

QString PresenceBar::namesOf(const QList<int> &seats) const
{
    QStringList names;
    for (const int seat : seats)
        names << m_client.setup().seats.value(seat).name;
    return QLocale().createSeparatedList(names);
}

} // namespace tf
