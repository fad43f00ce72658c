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
    /// It begins as the last match was, or else with the open game and its rules.
    ArenaForm(const Catalog &catalog, const PublicSetup &open,
              const std::optional<ArenaPlan> &last);

    void offerRulesOf(const PublicSetup &open);

    Expected<ArenaPlan> plan() const;

private:
    const Game &game() const;
    /// Picks these rules, or else the first.
    void listPresets(const QJsonObject &picked);
    void listSeats();

    const Catalog &m_catalog;
    PublicSetup m_open;
    QList<Seat> m_lastSeats;
    QComboBox *m_game;
    QComboBox *m_preset;
    QSpinBox *m_games;
    QSpinBox *m_time;
    QSpinBox *m_jobs;
    QFormLayout *m_form;
    QList<PlayerEditor *> m_players;
};

} // namespace tf
