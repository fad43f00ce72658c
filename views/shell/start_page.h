#pragma once

#include "model/core/game.h"
#include "views/board/game_page.h"

class QHBoxLayout;

namespace tf {

/// The first screen: a picture card for each game.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    StartPage();

    void addGame(const Game &game, const GameFront &front);

signals:
    void playRequested(const tf::Game &game);
    void setupRequested(const tf::Game &game);
    void helpRequested(const tf::Game &game);
    void openRequested();

private:
    QHBoxLayout *m_cards;
};

} // namespace tf
