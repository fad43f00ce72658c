#pragma once

#include "controllers/arena/arena_run.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace tf {

class ArenaForm;

/// Tools > Arena: plays bots against each other, with live results. They and the set-up
/// are still there when it is opened again.
class ArenaDialog : public QDialog
{
    Q_OBJECT

public:
    ArenaDialog(const Catalog &catalog, const PublicSetup &initial, QWidget *parent);

    /// Lists these rules among the choices.
    void offerRulesOf(const PublicSetup &open);
    /// Asks first if a match is running.
    void reject() override;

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
