#pragma once

#include "model/base/seed.h"
#include "views/board/game_page.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace tf {

class ClockEditor;
class PresetBar;
class RulesForm;
class SeatsForm;
class SetupPreview;

/// Edits the seats, seed and rules of one game, and checks them as they change.
class SetupEditor : public QWidget
{
    Q_OBJECT

public:
    /// The initial seed is not shown: it may be the secret of a game in progress.
    SetupEditor(const PublicSetup &initial, const GameUi &ui);

    /// What it began from.
    const PublicSetup &draft() const { return m_draft; }
    /// With a secret seed, unless one was typed.
    Expected<Setup> setup() const;
    void restoreDefaults();

signals:
    void changed();

protected:
    /// Keeps the help on whatever has the focus or the pointer.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *createPreviewCard(const GameUi &ui);
    QBoxLayout *createSeatsColumn(const GameUi &ui);
    QBoxLayout *createRulesColumn();
    QLayout *createClockAndSeed();
    void placePreview(qsizetype seatCount);
    void checkRules();
    void refresh();
    void showProblem(const QString &problem);

    PublicSetup m_draft;
    const Game &m_game;
    Expected<RuleSet> m_rules;
    Seed m_secretSeed = freshSeed();
    SetupPreview *m_preview = nullptr;
    QBoxLayout *m_seatsColumn = nullptr;
    QBoxLayout *m_rulesColumn = nullptr;
    PresetBar *m_presets;
    RulesForm *m_form;
    SeatsForm *m_seats;
    ClockEditor *m_clock;
    QLineEdit *m_seed;
    QLabel *m_help;
    QLabel *m_problem;
};

} // namespace tf
