#include "views/network/company_bar.h"

#include "controllers/client/client.h"
#include "controllers/session/network_play.h"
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

QList<int> seatsThatAre(Presence presence, const Company &company)
{
    QList<int> seats;
    for (int seat = 0; seat < company.presence.size(); ++seat) {
        if (company.presence[seat] == presence)
            seats << seat;
    }
    return seats;
}

bool isAsked(const NetworkPlay &network)
{
    if (!network.isOpen() || !network.isConnected() || !network.seat())
        return false;
    const auto &offer = network.company().offer;
    return offer && offer->awaited.contains(*network.seat());
}

} // namespace

CompanyBar::CompanyBar(const Client &client, NetworkPlay &network, QAction &showLobby)
    : m_client(client), m_network(network), m_text(plainLabel()),
      m_accept(new QPushButton(tr("&Accept"))), m_decline(new QPushButton(tr("&Decline"))),
      m_lobby(new QPushButton(tr("Lobby")))
{
    setObjectName("lesson");
    m_text->setObjectName("companyNews");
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
    connect(m_accept, &QPushButton::clicked, &network, [&network] { network.answer(true); });
    connect(m_decline, &QPushButton::clicked, &network, [&network] { network.answer(false); });
    connect(m_lobby, &QPushButton::clicked, &showLobby, &QAction::trigger);
    connect(&network, &NetworkPlay::changed, this, &CompanyBar::refresh);
    hide();
}

void CompanyBar::refresh()
{
    const QString text = m_network.isOpen() && m_client.hasGame() ? news() : QString();
    const bool asks = isAsked(m_network);
    m_accept->setVisible(asks);
    m_decline->setVisible(asks);
    m_lobby->setVisible(!text.isEmpty() && m_network.isConnected() && !m_network.company().offer);
    setVisible(!text.isEmpty());
    if (text == m_text->text())
        return;
    m_text->setText(text);
    if (!text.isEmpty())
        announce(*this, text);
    if (asks)
        QApplication::alert(window());
}

QString CompanyBar::news() const
{
    if (!m_network.isConnected()) {
        if (!m_network.isInPlay())
            return {};
        return m_network.failure().isEmpty()
                   ? tr("Reconnecting… The game goes on as soon as the host can be reached.")
                   : capitalized(m_network.failure()) + u'.';
    }
    const Company &company = m_network.company();
    if (const auto &offer = company.offer) {
        const bool isTakeback = offer->what == Proposal::Takeback;
        if (!isAsked(m_network)) {
            return (isTakeback ? tr("Waiting for %1 to agree to a takeback.")
                               : tr("Waiting for %1 to agree to a rematch."))
                .arg(namesOf(offer->awaited));
        }
        return (isTakeback ? tr("%1 asks to take back their last action.")
                           : tr("%1 offers a rematch."))
            .arg(namesOf({offer->seat}));
    }
    if (const QList<int> invited = seatsThatAre(Presence::Invited, company); !invited.isEmpty())
        return tr("The game begins once everyone has joined. Still to come: %1.")
            .arg(namesOf(invited));
    const QList<int> away = seatsThatAre(Presence::Away, company);
    if (away.isEmpty() || !m_network.isInPlay() || !m_network.isHosting())
        return {};
    return tr("Away: %1. The same invite leads back, or a bot can take over.").arg(namesOf(away));
}

QString CompanyBar::namesOf(const QList<int> &seats) const
{
    QStringList names;
    for (const int seat : seats)
        names << m_client.setup().seats.value(seat).name;
    return QLocale().createSeparatedList(names);
}

} // namespace tf
