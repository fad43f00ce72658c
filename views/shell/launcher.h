#pragma once

#include "views/board/game_page.h"
#include "views/shell/file_prompts.h"

#include <QPointer>

namespace tf {

class ArenaDialog;

/// Every way to begin a new game. Each first lets the user keep the one that is open.
class Launcher : public QObject
{
    Q_OBJECT

public:
    Launcher(const Catalog &catalog, QList<GameUi> uis, std::function<Seed()> newSeed,
             Document &document, FilePrompts &files, QWidget &window);

    void start(const Setup &setup);
    /// The same with a new seed.
    void startAnew(Setup setup);
    void startTutorial(const Game &game);
    void showSetupDialog(const Setup &initial);
    void showArena();
    /// What a new game begins from: the open game's setup, unless that is a tutorial's.
    Setup currentSetup() const;

private:
    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    std::function<Seed()> m_newSeed;
    Document &m_document;
    FilePrompts &m_files;
    QWidget &m_window;
    QPointer<ArenaDialog> m_arena;
};

} // namespace tf
