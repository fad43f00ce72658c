#pragma once

#include "controllers/arena/plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tf {

class PlayerEditor;

/// Chooses the game, rules, format, players and length of a run.
class ArenaForm : public QWidget
{
    Q_OBJECT

public:
    /// It begins as the last match was, or else with the open game and its rules.
    ArenaForm(const Catalog &catalog, const PublicSetup &open,
              const std::optional<ArenaPlan> &last);

    void offerRulesOf(const PublicSetup &open);

    Expected<ArenaPlan> plan() const;

signals:
    /// With what was wrong or odd about it, if anything.
    void rosterRead(const QString &problem);

private:
    const Game &game() const;
    /// Picks these rules, or else the first.
    void listPresets(const QJsonObject &picked);
    void addFormats(const std::optional<ArenaPlan> &last);
    ArenaPlan::Format format() const;
    bool isTest() const;
    int playerCount() const;
    void addPlayer();
    void chooseAndLoadRoster();
    /// Shows the rows that the format and the rules call for.
    void listSeats();

    const Catalog &m_catalog;
    PublicSetup m_open;
    QList<Entrant> m_lastEntrants; ///< Of the last match, or of a roster.
    QComboBox *m_game;
    QComboBox *m_preset;
    QComboBox *m_format;
    QSpinBox *m_playerCount;
    QSpinBox *m_elo0;
    QSpinBox *m_elo1;
    QSpinBox *m_games;
    QSpinBox *m_time;
    QSpinBox *m_jobs;
    QCheckBox *m_sandbox;
    QFormLayout *m_form;
    QList<QLineEdit *> m_names;
    QList<PlayerEditor *> m_players;
    QList<QSpinBox *> m_ownTimes; ///< 0 for the common time.
};

} // namespace tf
