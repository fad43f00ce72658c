#pragma once

#include "controllers/client/knock.h"

#include <QFrame>

class QLabel;

namespace tf {

/// Shows who asks to come in from the local network, one at a time. It hides while nobody does.
class KnockBar : public QFrame
{
    Q_OBJECT

public:
    KnockBar();

    void setKnocks(const QList<Knock> &knocks);

signals:
    void answered(int id, bool admits);

private:
    QLabel *m_text;
    QLabel *m_code;
    Knock m_shown;
};

} // namespace tf
