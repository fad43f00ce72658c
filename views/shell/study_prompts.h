#pragma once

#include "views/board/game_page.h"
#include "views/play/window_controllers.h"

#include <QPointer>

namespace tf {

class AnalysisWindow;
class EditorWindow;

/// Opens the editor and the analysis board, from the game or from each other.
class StudyPrompts : public QObject
{
    Q_OBJECT

public:
    StudyPrompts(const Catalog &catalog, QList<GameUi> uis, const WindowControllers &controllers,
                 QWidget &window);

    /// The position on the screen, as its viewer knows it. A game in play then counts as assisted.
    void editGame();
    void editBeginning(const Setup &setup);
    void analyseGame() { analyseLines({}); }
    /// The same, with these lines from the position on the screen as variations.
    void analyseLines(const QList<QStringList> &lines);
    /// False if the user would rather keep an edited position open.
    bool closeAll();

signals:
    void failed(const QString &message);
    void noticed(const QString &text);

private:
    bool edit(const PublicSetup &setup, const std::shared_ptr<const SeatView> &view);
    bool closeEditor();
    void showAnalysis();
    void noteAssistance();

    const Catalog &m_catalog;
    QList<GameUi> m_uis;
    WindowControllers m_controllers;
    QWidget &m_window;
    QPointer<EditorWindow> m_editor;
    bool m_isTryingMission = false; ///< The editor waits out of sight.
    QPointer<AnalysisWindow> m_analysis;
};

} // namespace tf
