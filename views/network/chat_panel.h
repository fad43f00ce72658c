#pragma once

#include <QWidget>

namespace tf {

class Client;

/// What the people in a network game say to each other. It hides in any other.
class ChatPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChatPanel(Client &client);

signals:
    /// The user has finished with it, and wants the board again.
    void left();
    /// Something was said while the panel was closed.
    void missed(const QString &remark);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace tf
