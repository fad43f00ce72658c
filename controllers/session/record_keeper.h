#pragma once

#include "controllers/profile/profile.h"
#include "controllers/table/local_game.h"

namespace tf {

/// Keeps each game that ends in the window in the library, and notes a tutorial as done. One played
/// from its beginning against bots is also recorded: once, and once more if it is taken back and
/// ends again, as a game with assistance.
class RecordKeeper : public QObject
{
    Q_OBJECT

public:
    RecordKeeper(LocalGame &game, Profile &profile, QObject *parent = nullptr);

private:
    void shelveIfOver();
    void recordIfSettled();
    /// Whether a lone human's result is known: the game is over, or has put them out.
    bool isSettled() const;

    LocalGame &m_game;
    Profile &m_profile;
    bool m_isSettled = false;
    std::array<bool, 2> m_isRecorded{}; ///< Without assistance, and with.
};

} // namespace tf
