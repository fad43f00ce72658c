#pragma once

#include "controllers/client/client.h"
#include "views/widgets/overlay.h"

class QPushButton;

namespace tf {

/// Asks what next when the last human is out of a game that the bots play on.
class OutPrompt : public Overlay
{
    Q_OBJECT

public:
    OutPrompt(Client &client, QWidget *parent);

signals:
    void reviewRequested();

private:
    QPushButton *addChoice(const QString &text);
    void refresh();
    void dismiss();

    Client &m_client;
    QPushButton *m_skip = nullptr;
    QPushButton *m_review = nullptr;
    bool m_isOut = false;
};

} // namespace tf
