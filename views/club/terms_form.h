#pragma once

#include "controllers/protocol/club/terms.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace tf {

class ClockEditor;
class PresetBar;
class RulesForm;

/// Edits how one game is to be played at a club: its rules, its clock, and who takes the seats.
class TermsForm : public QWidget
{
    Q_OBJECT

public:
    enum class Seats { Chosen, TwoMembers };

    /// For a challenge, one seat is kept for the rival.
    TermsForm(const PublicSetup &initial, bool isRated, Seats seats, QString rival);

    Expected<club::Terms> terms() const;

signals:
    void changed();
    void failed(const QString &message);

private:
    Expected<PublicSetup> setup() const;
    void addSeat(const Player &player);
    void refresh();

    const Game &m_game;
    Seats m_seating;
    QString m_rival;
    PresetBar *m_presets;
    RulesForm *m_rules;
    ClockEditor *m_clock;
    QCheckBox *m_rated;
    QVBoxLayout *m_seatRows;
    QList<QComboBox *> m_seats; ///< Besides the user's own.
};

} // namespace tf
