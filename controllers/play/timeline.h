#pragma once

#include "controllers/play/game_controller.h"

namespace tf {

/// Steps through the open game's past. A step is a line of the history, so secret actions have
/// none.
class Timeline : public QObject
{
    Q_OBJECT

public:
    explicit Timeline(GameController &controller, QObject *parent = nullptr);

    /// That of the position on the board; 0 is the start.
    int step() const { return m_controller.history().stepOf(m_controller.frame().cursor); }
    int lastStep() const { return m_controller.history().rowCount(); }
    /// That of where the game stands.
    int presentStep() const;
    void goTo(int step);

    bool isPlaying() const { return m_ticks.isActive(); }
    /// Replays up to where the game stands or, from there, from the start.
    void setPlaying(bool isPlaying);

signals:
    void changed();

private:
    void show(int step);
    void tick();

    GameController &m_controller;
    QTimer m_ticks;
    bool m_isTicking = false;
};

} // namespace tf
