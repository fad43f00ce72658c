#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace tf {

class Client;
class Launcher;

/// Shows where an invite leads, and joins once the user agrees.
class JoinDialog : public QDialog
{
    Q_OBJECT

public:
    /// With no text, it takes any invite from the clipboard.
    JoinDialog(const QString &text, Launcher &launcher, const Client &client, QWidget *parent);

    void reject() override;

private:
    void checkInvite();
    void join();
    void tell(const QString &text, bool isProblem);
    void setJoining(bool isJoining);

    Launcher &m_launcher;
    QLineEdit *m_invite;
    QLineEdit *m_name;
    QLabel *m_message;
    QPushButton *m_join = nullptr;
    bool m_isJoining = false;
};

} // namespace tf
