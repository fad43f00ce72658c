#include "views/shell/network_prompts.h"

#include "views/network/join_dialog.h"
#include "views/network/lobby_dialog.h"
#include "views/shell/commands.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QApplication>

namespace tf {

NetworkPrompts::NetworkPrompts(const Catalog &catalog, const WindowControllers &controllers,
                               Commands &commands, QWidget &window)
    : m_catalog(catalog), m_controllers(controllers), m_client(controllers.client),
      m_launcher(controllers.launcher), m_commands(commands), m_window(window)
{
    connect(commands.join, &QAction::triggered, this, [this] { offerToJoin({}); });
    connect(commands.lobby, &QAction::triggered, this, &NetworkPrompts::showLobby);
    connect(commands.takeback, &QAction::triggered, this,
            [this] { m_client.submit(request::Propose{Proposal::Takeback}); });
    connect(&m_client, &Client::frameChanged, this, &NetworkPrompts::alertIfDue);
    connect(&m_client, &Client::presenceChanged, this, &NetworkPrompts::showLobbyIfKnocked);
    m_launcher.setHostingGuard([this] {
        return confirms(m_window, tr("Stop Hosting?"),
                        tr("The game that you are hosting will stop for everyone, and wait under "
                           "Continue. Go on?"));
    });
    // Later, once the dialog that began the game has closed.
    connect(
        &m_client, &Client::opened, this,
        [this] {
            if (m_client.progress().awaitsPlayers)
                showLobby();
        },
        Qt::QueuedConnection);
}

void NetworkPrompts::offerToJoin(const QString &invite)
{
    auto *dialog = new JoinDialog(invite, m_catalog, m_controllers, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void NetworkPrompts::showLobby()
{
    if (!m_client.presence())
        return;
    if (!m_lobby || m_lobby->isHidden()) {
        auto *lobby = new LobbyDialog(m_client, *m_commands.rulebook, &m_window);
        lobby->setAttribute(Qt::WA_DeleteOnClose);
        connect(lobby, &LobbyDialog::calledOff, &m_launcher, &Launcher::callOff);
        m_lobby = lobby;
    }
    m_lobby->show();
    m_lobby->raise();
    m_lobby->activateWindow();
}

void NetworkPrompts::showLobbyIfKnocked()
{
    const Presence *presence = m_client.presence();
    const int latest = presence && presence->invitations && !presence->invitations->knocks.isEmpty()
                           ? presence->invitations->knocks.last().id
                           : 0;
    if (std::exchange(m_latestKnock, latest) < latest && (!m_lobby || m_lobby->isHidden()))
        showLobby();
}

void NetworkPrompts::alertIfDue(const Frame &frame)
{
    if (frame.isLookingBack)
        return;
    const auto dueInTurn =
        frame.awaitsHuman || frame.outcome ? std::optional(frame.turn) : std::nullopt;
    if (std::exchange(m_dueInTurn, dueInTurn) != dueInTurn && dueInTurn && m_client.presence())
        QApplication::alert(&m_window);
}

} // namespace tf
