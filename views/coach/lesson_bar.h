#pragma once

#include "controllers/client/client.h"

#include <QFrame>

class QLabel;

namespace tf {

/// Says what the tutorial's next step asks for. It shows itself only during a tutorial.
class LessonBar : public QFrame
{
    Q_OBJECT

public:
    explicit LessonBar(const Client &client);

private:
    void refresh();

    const Client &m_client;
    QLabel *m_count;
    QLabel *m_text;
};

} // namespace tf
