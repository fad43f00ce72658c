#pragma once

#include "model/core/setup.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace tf {

class PresetBar;
class RulesForm;
class SeatsForm;

/// Edits the seats, seed and rules of one game, and checks them as they change.
class SetupEditor : public QWidget
{
    Q_OBJECT

public:
    /// The initial seed is not shown: it may be the secret of a game in progress.
    explicit SetupEditor(const Setup &initial);

    /// With a fresh seed, unless one was typed.
    Expected<Setup> setup() const;
    void restoreDefaults();

signals:
    void changed();

private:
    QLayout *createSeatsColumn();
    QLayout *createRulesColumn();
    void checkRules();
    void refresh();
    void showProblem(const QString &problem);

    const Game &m_game;
    Expected<RuleSet> m_rules;
    PresetBar *m_presets;
    RulesForm *m_form;
    SeatsForm *m_seats;
    QLineEdit *m_seed;
    QLabel *m_help;
    QLabel *m_problem;
};

} // namespace tf
