#pragma once

#include "controllers/play/game_controller.h"
#include "views/shell/overlay.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tf {

/// Asks whether to run another program as a player, or what to do now that it has failed.
class ProgramPrompt : public Overlay
{
    Q_OBJECT

public:
    ProgramPrompt(GameController &controller, QWidget *parent);

private:
    QPushButton *createHandOverButton();
    void refresh();

    GameController &m_controller;
    QLabel *m_title;
    QLabel *m_text;
    QPlainTextEdit *m_command;
    QPushButton *m_run;
};

} // namespace tf
