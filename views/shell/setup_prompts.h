#pragma once

#include "controllers/play/launcher.h"
#include "views/board/game_page.h"

#include <QPointer>

namespace tf {

class ArenaDialog;

/// Opens the dialogs from which a new game can begin.
class SetupPrompts : public QObject
{
    Q_OBJECT

public:
    SetupPrompts(const Catalog &catalog, QList<GameUi> uis, Launcher &launcher, QWidget &window);

    void showSetupDialog(const PublicSetup &initial);
    void showArena();
    /// False if the user would rather let its match run on.
    bool closeArena();

private:
    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    Launcher &m_launcher;
    QWidget &m_window;
    QPointer<ArenaDialog> m_arena;
};

} // namespace tf
