#pragma once

#include "views/network/chat_box.h"

namespace tf {

class Client;

/// What the people in a network game say to each other. It hides in any other.
class ChatPanel : public ChatBox
{
    Q_OBJECT

public:
    explicit ChatPanel(Client &client);

signals:
    /// The user has finished with it, and wants the board again.
    void left();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace tf
