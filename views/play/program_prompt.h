#pragma once

#include "controllers/client/client.h"
#include "views/widgets/overlay.h"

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
    void setLogShown(bool isShown);

    Client &m_client;
    QLabel *m_title;
    QLabel *m_text;
    QPlainTextEdit *m_command;
    QWidget *m_log = nullptr; ///< Only while a failure is shown, as a long log is slow to lay out.
    QPushButton *m_run;
};

} // namespace tf
