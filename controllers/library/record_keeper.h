#pragma once

#include "controllers/play/local_game.h"

namespace tf {

/// Records each game that is played to its end in the window: once, and once more if it is
/// taken back and ends again, as a game with assistance.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    explicit RecordKeeper(LocalGame &game, QObject *parent = nullptr);

signals:
    void failed(const QString &message);

private:
    void recordIfSettled();
    /// Whether a lone human's result is known: the game is over, or has put them out.
    bool isSettled() const;

    LocalGame &m_game;
    bool m_isSettled = false;
    std::array<bool, 2> m_isRecorded{}; ///< Without assistance, and with.
};

} // namespace tf
