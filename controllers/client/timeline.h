#pragma once

#include "controllers/client/client.h"

#include <QTimer>

namespace tf {

/// Steps through the open game's past. A step is a line of the history, so secret actions have
/// none.
class Timeline : public QObject
{
    Q_OBJECT

public:
    explicit Timeline(Client &client, QObject *parent = nullptr);

    /// That of the position on the board; 0 is the start.
    int step() const { return m_client.frame().step; }
    int lastStep() const { return m_client.history().rowCount(); }
    /// That of where the game stands.
    int presentStep() const { return m_client.progress().step; }
    void goTo(int step);

    bool isPlaying() const { return m_ticks.isActive(); }
    /// Replays up to where the game stands or, from there, from the start.
    void setPlaying(bool isPlaying);

signals:
    void changed();

private:
    void show(int step);
    void tick();

    Client &m_client;
    QTimer m_ticks;
};

} // namespace tf
