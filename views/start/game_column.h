#pragma once

#include "controllers/profile/profile.h"
#include "views/board/game_page.h"

#include <QWidget>

class QPushButton;

namespace tf {

class GameCard;

/// One game on the start page: its card, and the ways to change what that begins, and to learn.
class GameColumn : public QWidget
{
    Q_OBJECT

public:
    GameColumn(const Game &game, const GameUi &ui, const Profile &profile);

signals:
    void playRequested(const tf::Game &game);
    void setupRequested(const tf::Game &game);
    void learnRequested(const tf::Game &game, int tutorial);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showProgress();
    void showChoices();
    void choose();

    const Game &m_game;
    const Profile &m_profile;
    GameCard *m_card;
    QPushButton *m_choices;
    QPushButton *m_learn;
};

} // namespace tf
