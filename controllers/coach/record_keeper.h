#pragma once

#include "controllers/play/game_controller.h"

namespace tf {

/// Records each game that is played to its end in the window: once, and once more if it is
/// taken back and ends again, as a game with assistance.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    explicit RecordKeeper(const GameController &controller, QObject *parent = nullptr);

signals:
    void failed(const QString &message);

private:
    void follow(const Frame &frame);

    const GameController &m_controller;
    bool m_isSettled = false;
    std::array<bool, 2> m_isRecorded{}; ///< Without assistance, and with.
};

} // namespace tf
