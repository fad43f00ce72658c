#pragma once

#include "controllers/protocol/club/messages.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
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

    TermsForm(const PublicSetup &initial, bool isRated, Seats seats, club::MemberCard rival);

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
    club::MemberCard m_rival; ///< For a challenge: the one for whom a seat is kept.
    PresetBar *m_presets;
    RulesForm *m_rules;
    ClockEditor *m_clock;
    QCheckBox *m_rated;
    QLabel *m_unrated;
    QVBoxLayout *m_seatRows;
    QList<QComboBox *> m_seats; ///< Besides the user's own.
};

} // namespace tf
