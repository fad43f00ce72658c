#pragma once

#include "controllers/arena/arena_run.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace tf {

class ArenaForm;

/// Tools > Arena: plays bots against each other, with live results. Closing it ends the match.
class ArenaDialog : public QDialog
{
    Q_OBJECT

public:
    ArenaDialog(const Catalog &catalog, const PublicSetup &initial, QWidget *parent);

signals:
    void gameChosen(const QString &path);

private:
    QLayout *createResults();
    void startOrCancel();
    void openGame();

    ArenaRun *m_run;
    ArenaForm *m_form;
    QLabel *m_problem;
    QTableView *m_games = nullptr;
};

} // namespace tf
