#include "views/shell/launcher.h"

#include "views/arena/arena_dialog.h"
#include "views/settings/setup_dialog.h"

namespace tf {

Launcher::Launcher(const Catalog &catalog, QList<GameUi> uis, std::function<Seed()> newSeed,
                   Document &document, FilePrompts &files, QWidget &window)
    : m_catalog(catalog), m_uis(std::move(uis)), m_newSeed(std::move(newSeed)),
      m_document(document), m_files(files), m_window(window)
{}

void Launcher::start(const Setup &setup)
{
    if (m_files.mayDiscard())
        m_document.start(Match(setup));
}

void Launcher::startAnew(Setup setup)
{
    setup.seed = m_newSeed();
    start(setup);
}

void Launcher::startTutorial(const Game &game)
{
    if (m_files.mayDiscard())
        m_document.startTutorial(game);
}

void Launcher::showSetupDialog(const Setup &initial)
{
    auto *dialog = new SetupDialog(m_catalog, m_uis, initial, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The dialog stays open if the user decides to keep the current game, so no edit is lost.
    connect(dialog, &SetupDialog::startRequested, this,
            [this, dialog, initial](const Setup &setup) {
                if (!m_files.mayDiscard())
                    return;
                dialog->accept();
                m_document.start(Match(setup));
                // A command that came with a file needs consent even if it was edited here, as a
                // line shows only part of it.
                if (initial.programs().isEmpty())
                    m_document.controller().trustPrograms(setup.programs());
            });
    dialog->open();
}

void Launcher::showArena()
{
    if (!m_arena) {
        m_arena = new ArenaDialog(m_catalog, currentSetup(), &m_window);
        connect(m_arena, &ArenaDialog::gameChosen, this, [this](const Match &match) {
            if (!m_files.mayDiscard())
                return;
            m_document.start(match.copy());
            m_window.activateWindow();
        });
    }
    m_arena->show();
    m_arena->raise();
}

Setup Launcher::currentSetup() const
{
    const Match *match = m_document.controller().match();
    if (match && m_document.controller().script().isEmpty())
        return match->setup();
    return Setup::againstCasual(match ? match->game() : m_catalog.games.first(), 0);
}

} // namespace tf
