#pragma once

#include "model/core/seat.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace tf {

struct Game;

/// Chooses who plays a seat. It also takes a program's command, or the self-taught bot's weights.
class PlayerEditor : public QWidget
{
    Q_OBJECT

public:
    enum class Humans { Allowed, Barred };

    PlayerEditor(const QString &name, const Game &game, const Player &initial,
                 Humans humans = Humans::Allowed);

    /// Each game has its own characters, and not every one has a self-taught bot.
    void setGame(const Game &game);

    // These put another editor to the left of the choice, or to its right.
    void addBefore(QWidget *widget);
    void addBeside(QWidget *widget);
    Expected<Player> player() const;

signals:
    void changed();

private:
    void showDetails();
    void browse();

    QComboBox *m_kind;
    QLineEdit *m_command;
    QLineEdit *m_weights;
    QWidget *m_details;
    const Game *m_game = nullptr;
    QGridLayout *m_grid;
};

} // namespace tf
