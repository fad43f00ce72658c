#pragma once

#include "model/core/game.h"
#include "model/statistics/career.h"

#include <QFrame>

class QComboBox;
class QListWidget;

namespace tf {

class CharacterCard;

/// Pops up over a game's card, to choose the opponent, the rules and the side that it begins with.
/// Each choice is remembered at once.
class QuickPlayChooser : public QFrame
{
    Q_OBJECT

public:
    QuickPlayChooser(const Game &game, const Career &career, QWidget &parent);

    /// It deletes itself when it is closed.
    void popUpOver(const QWidget &card);

signals:
    void changed();
    void playRequested();
    void setupRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void listLevels(const Career &career);
    void listPresets();
    QLayout *createFoot();
    void remember();

    const Game &m_game;
    QListWidget *m_levels;
    CharacterCard *m_opponent;
    QListWidget *m_presets;
    QComboBox *m_side;
};

} // namespace tf
