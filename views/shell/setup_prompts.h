#pragma once

#include "controllers/session/launcher.h"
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
    /// The same, with the second seat given to someone on another machine.
    void showHostDialog();
    void showArena();
    /// False if the user would rather let its match run on.
    bool closeArena();

signals:
    void editorRequested(const tf::Setup &setup);

private:
    void showDialog(const PublicSetup &initial,
                    const std::function<PublicSetup(const Game &)> &draftFor,
                    bool isRematch = false);
    bool agreesToPrograms(const Setup &setup) const;

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    Launcher &m_launcher;
    QWidget &m_window;
    QPointer<ArenaDialog> m_arena;
};

} // namespace tf
