#pragma once

#include "controllers/play/game_controller.h"

#include <QFrame>

class QLabel;

namespace tf {

/// Says what the tutorial's next step asks for. It shows itself only during a tutorial.
class LessonBar : public QFrame
{
    Q_OBJECT

public:
    explicit LessonBar(const GameController &controller);

private:
    void refresh();

    const GameController &m_controller;
    QLabel *m_count;
    QLabel *m_text;
};

} // namespace tf
