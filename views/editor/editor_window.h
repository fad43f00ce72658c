#pragma once

#include "model/core/mission.h"
#include "views/board/game_page.h"
#include "views/editor/editor_ui.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace tf {

class EditorPanel;
class MissionDialog;

/// A window in which a position is set up, and from which it is played, analysed, tested or kept.
class EditorWindow : public QDialog
{
    Q_OBJECT

public:
    EditorWindow(const Catalog &catalog, const GameUi &ui, const PublicSetup &setup,
                 const std::shared_ptr<const SeatView> &view, QWidget *parent);
    ~EditorWindow() override;

    /// Asks first if edits would be lost.
    void reject() override;

signals:
    /// The receiver accepts the dialog if it starts the game.
    void playRequested(const tf::Setup &setup);
    void analysisRequested(const tf::Setup &setup);
    void missionRequested(const tf::Mission &mission);

private:
    QWidget *createBoard(const GameUi &ui);
    QWidget *createToolBar();
    QWidget *createFoot();
    MissionDialog &missionDialog();
    void refresh();
    void say(const QString &text, bool isProblem);
    void report(const Status &status, const QString &success, const Warnings &warnings = {});
    /// Calls back only if it can be played.
    void withSetup(const std::function<void(const Setup &)> &use);
    void copy();
    void paste();
    void openFile();
    void save();

    const Catalog &m_catalog;
    EditorUi m_ui;
    Editor &m_editor;
    EditorPanel *m_panel = nullptr;
    MissionDialog *m_missionDialog = nullptr; ///< Until it is first needed.
    QLabel *m_status;
    QList<QPushButton *> m_uses; ///< They need a draft with no fault.
    bool m_isSaying = false;     ///< A message stays until the draft or the tool changes.
    int m_toolSaidWith = 0;
};

} // namespace tf
