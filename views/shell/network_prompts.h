#pragma once

#include "views/play/window_controllers.h"

#include <QPointer>

class QDialog;

namespace tf {

class Commands;

/// The window's dialogs and commands for playing with people elsewhere.
class NetworkPrompts : public QObject
{
    Q_OBJECT

public:
    NetworkPrompts(const Catalog &catalog, const WindowControllers &controllers, Commands &commands,
                   QWidget &window);

    /// With no text, any invite on the clipboard is offered.
    void offerToJoin(const QString &invite);

private:
    void showLobby();
    void showLobbyIfKnocked();
    void alertIfDue(const Frame &frame);

    const Catalog &m_catalog;
    WindowControllers m_controllers;
    Client &m_client;
    Launcher &m_launcher;
    Commands &m_commands;
    QWidget &m_window;
    QPointer<QDialog> m_lobby;
    std::optional<int> m_dueInTurn;
    int m_latestKnock = 0;
};

} // namespace tf
