#pragma once

#include "controllers/network/wire/invite.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tf {

class Clubs;

/// Opens the user's own club, in this window.
class RunDialog : public QDialog
{
    Q_OBJECT

public:
    RunDialog(Clubs &clubs, Endpoint listening, QWidget *parent);

    void reject() override;

private:
    void run();
    void fail(const QString &cause);

    Clubs &m_clubs;
    Endpoint m_listening;
    QLineEdit *m_clubName;
    QLineEdit *m_ownName;
    QCheckBox *m_listed;
    QLabel *m_problem;
};

} // namespace tf
