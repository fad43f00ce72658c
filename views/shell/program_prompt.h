#pragma once

#include "controllers/client/client.h"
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
    ProgramPrompt(Client &client, QWidget *parent);

private:
    QPushButton *createHandOverButton();
    void refresh();

    Client &m_client;
    QLabel *m_title;
    QLabel *m_text;
    QPlainTextEdit *m_command;
    QPushButton *m_run;
};

} // namespace tf
