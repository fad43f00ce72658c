#include "views/shell/setup_prompts.h"

#include "controllers/settings/last_setups.h"
#include "views/arena/arena_dialog.h"
#include "views/settings/setup_dialog.h"
#include "views/style/widgets.h"

namespace tf {

SetupPrompts::SetupPrompts(const Catalog &catalog, QList<GameUi> uis, Launcher &launcher,
                           QWidget &window)
    : m_catalog(catalog), m_uis(std::move(uis)), m_launcher(launcher), m_window(window)
{
    connect(&launcher, &Launcher::rematchSetupWanted, this, [this](const PublicSetup &draft) {
        showDialog(draft, [this](const Game &game) { return m_launcher.draftFor(game); }, true);
    });
}

void SetupPrompts::showSetupDialog(const PublicSetup &initial)
{
    showDialog(initial, [this](const Game &game) { return m_launcher.draftFor(game); });
}

void SetupPrompts::showHostDialog()
{
    const auto draftFor = [this](const Game &game) { return m_launcher.hostedDraftFor(game); };
    showDialog(draftFor(*m_launcher.currentSetup().game), draftFor);
}

/// A hosted game cannot stop to ask, as a local one does before it runs a command from a file.
bool SetupPrompts::agreesToPrograms(const Setup &setup) const
{
    return confirms(m_window, tr("Run These Programs?"),
                    tr("This game runs these commands, with all of your rights. Go on?") + "\n\n"
                        + setup.programs().join(u'\n'));
}

void SetupPrompts::showDialog(const PublicSetup &initial,
                              const std::function<PublicSetup(const Game &)> &draftFor,
                              bool isRematch)
{
    auto *dialog = new SetupDialog(m_catalog, m_uis, initial, draftFor, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The dialog stays open if the user decides to keep the current game, so no edit is lost.
    connect(dialog, &SetupDialog::startRequested, this,
            [this, dialog, isRematch](const Setup &setup, const PublicSetup &draft) {
                const bool mustAsk = setup.hasRemoteSeats() && !setup.programs().isEmpty()
                                     && !draft.programs().isEmpty();
                if (mustAsk && !agreesToPrograms(setup))
                    return;
                const PublicSetup unagreed = mustAsk ? PublicSetup() : draft;
                if (!(isRematch ? m_launcher.startEditedRematch(setup, unagreed)
                                : m_launcher.startEdited(setup, unagreed)))
                    return;
                rememberSetup(setup);
                dialog->accept();
            });
    connect(dialog, &SetupDialog::editorRequested, this, [this, dialog](const Setup &setup) {
        dialog->accept();
        emit editorRequested(setup);
    });
    dialog->open();
}

void SetupPrompts::showArena()
{
    if (!m_arena) {
        m_arena = new ArenaDialog(m_catalog, m_launcher.currentSetup(), &m_window);
        connect(m_arena, &ArenaDialog::gameChosen, this, [this](const QString &path) {
            m_launcher.openCopy(path);
            m_window.activateWindow();
        });
    }
    m_arena->offerRulesOf(m_launcher.currentSetup());
    m_arena->show();
    m_arena->raise();
    m_arena->activateWindow();
}

bool SetupPrompts::closeArena()
{
    return !m_arena || m_arena->close();
}

} // namespace tf
