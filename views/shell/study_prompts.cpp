#include "views/shell/study_prompts.h"

#include "views/analysis/analysis_window.h"
#include "views/editor/editor_window.h"

namespace tf {

StudyPrompts::StudyPrompts(const Catalog &catalog, QList<GameUi> uis,
                           const WindowControllers &controllers, QWidget &window)
    : m_catalog(catalog), m_uis(std::move(uis)), m_controllers(controllers), m_window(window)
{
    connect(&controllers.client, &Client::opened, this, [this] {
        if (m_controllers.client.may(Ability::Study))
            return;
        delete m_analysis;
        if (m_editor)
            m_editor->hide();
    });
}

void StudyPrompts::editGame()
{
    const Client &client = m_controllers.client;
    if (std::exchange(m_isTryingMission, false) && m_editor && client.progress().mission) {
        m_editor->show();
        m_editor->activateWindow();
        return;
    }
    if (!edit(client.setup(), client.frame().view))
        return;
    m_controllers.advisor.noteStudy();
    noteAssistance();
}

void StudyPrompts::editBeginning(const Setup &setup)
{
    const Client &client = m_controllers.client;
    if (client.hasGame() && !client.may(Ability::Study))
        emit failed(
            tr("positions cannot be edited now: %1").arg(client.obstacleTo(Ability::Study)));
    else
        edit(setup, setup.firstPosition()->view(Viewer::spectator()));
}

void StudyPrompts::analyseLines(const QList<QStringList> &lines)
{
    delete m_analysis;
    if (const Status opened = m_controllers.analysis.openGame(); !opened) {
        emit failed(opened.error().message);
        return;
    }
    for (const QStringList &line : lines)
        m_controllers.analysis.follow(line, 0);
    showAnalysis();
    noteAssistance();
}

bool StudyPrompts::closeAll()
{
    if (!closeEditor())
        return false;
    delete m_analysis;
    return true;
}

bool StudyPrompts::edit(const PublicSetup &setup, const std::shared_ptr<const SeatView> &view)
{
    if (!closeEditor())
        return false;
    m_editor = new EditorWindow(m_catalog, uiOf(m_uis, setup.game->id), setup, view, &m_window);
    m_editor->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_editor, &EditorWindow::playRequested, this, [this, setup](const Setup &edited) {
        if (!m_controllers.launcher.startEdited(edited, setup))
            return;
        m_editor->accept();
        delete m_analysis;
        m_window.activateWindow();
    });
    connect(m_editor, &EditorWindow::analysisRequested, this, [this](const Setup &edited) {
        delete m_analysis;
        m_controllers.analysis.open(edited);
        showAnalysis();
    });
    // The editor is kept, for whatever the attempt shows to be amiss.
    connect(m_editor, &EditorWindow::missionRequested, this, [this](const Mission &mission) {
        if (!m_controllers.launcher.playMission(mission))
            return;
        m_editor->hide();
        m_isTryingMission = true;
        emit noticed(tr("Tools > Edit Position brings you back to your mission."));
        m_window.activateWindow();
    });
    m_editor->show();
    m_editor->activateWindow();
    return true;
}

bool StudyPrompts::closeEditor()
{
    if (!m_editor)
        return true;
    m_editor->show(); // A hidden dialog would close without asking.
    return m_editor->close();
}

void StudyPrompts::showAnalysis()
{
    AnalysisBoard &board = m_controllers.analysis;
    m_analysis = new AnalysisWindow(board, uiOf(m_uis, board.setup().game->id), &m_window);
    connect(m_analysis, &AnalysisWindow::editorRequested, this,
            [this, &board] { edit(board.setup(), board.frame().view); });
    m_analysis->show();
    m_analysis->activateWindow();
}

void StudyPrompts::noteAssistance()
{
    if (!m_controllers.client.progress().isOver())
        emit noticed(tr("This game now counts as played with help."));
}

} // namespace tf
