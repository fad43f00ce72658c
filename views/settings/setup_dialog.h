#pragma once

#include "views/board/game_page.h"

#include <QDialog>

class QStackedWidget;

namespace tf {

class SetupEditor;

/// The settings dialog: sets up a new game of any kind. It never touches the one in progress.
class SetupDialog : public QDialog
{
    Q_OBJECT

public:
    /// It opens on `initial`, and on what `draftFor` gives for another game.
    SetupDialog(const Catalog &catalog, QList<GameUi> uis, const PublicSetup &initial,
                const std::function<PublicSetup(const Game &)> &draftFor, QWidget *parent);

signals:
    /// The receiver accepts the dialog if it starts the game.
    void startRequested(const tf::Setup &setup, const tf::PublicSetup &draft);
    void editorRequested(const tf::Setup &setup);

private:
    void showEditor(const PublicSetup &initial);
    SetupEditor &editor() const;
    void refresh();

    QList<GameUi> m_uis;
    QStackedWidget *m_editors;
    QPushButton *m_start = nullptr;
    QPushButton *m_balance = nullptr;
    QPushButton *m_edit = nullptr;
};

} // namespace tf
