#pragma once

#include "controllers/arena/arena.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tf {

class PlayerEditor;

/// Chooses the game, rules, players and length of a match.
class ArenaForm : public QWidget
{
    Q_OBJECT

public:
    /// It begins with this game and these rules.
    ArenaForm(const Catalog &catalog, const PublicSetup &initial);

    Expected<ArenaPlan> plan() const;

private:
    const Game &game() const;
    void listPresets();
    void listSeats();

    const Catalog &m_catalog;
    PublicSetup m_initial;
    QComboBox *m_game;
    QComboBox *m_preset;
    QSpinBox *m_games;
    QSpinBox *m_time;
    QSpinBox *m_jobs;
    QFormLayout *m_form;
    QList<PlayerEditor *> m_players;
};

} // namespace tf
