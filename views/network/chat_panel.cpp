#include "views/network/chat_panel.h"

#include "controllers/client/client.h"

#include <QKeyEvent>

namespace tf {

ChatPanel::ChatPanel(Client &client) : ChatBox(client.chat())
{
    connect(this, &ChatBox::said, this, [this, &client](const QString &text) {
        client.submit(request::Say{text});
        if (client.presence() && client.presence()->isConnected)
            clearTyped();
    });
    connect(&client, &Client::presenceChanged, this, [this, &client] {
        const int watchers = client.presence() ? client.presence()->watchers : 0;
        setHeading(watchers > 0 ? tr("Chat, %1 watching").arg(watchers) : tr("Chat"));
        setVisible(client.presence() != nullptr);
    });
    hide();
}

void ChatPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit left();
    else
        ChatBox::keyPressEvent(event);
}

} // namespace tf
