#pragma once

#include "controllers/analysis/analysis_board.h"
#include "controllers/analysis/best_lines.h"
#include "views/board/game_page.h"

#include <QMainWindow>

class QLabel;

namespace tf {

class PanelDocks;

/// The analysis board: the game's own page and panels, with the variations and the best lines.
class AnalysisWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The board must be open, and this window gone before it opens anything else.
    AnalysisWindow(AnalysisBoard &board, const GameUi &ui, QWidget *parent);
    ~AnalysisWindow() override;

signals:
    void editorRequested();

private:
    QList<QAction *> createControls();
    void createStatusBar();
    void connectPage();
    void describePosition();
    void complain(const QString &reason);

    AnalysisBoard &m_board;
    BestLines m_best;
    GamePage *m_page;
    QLabel *m_status;
    std::unique_ptr<PanelDocks> m_docks;
};

} // namespace tf
