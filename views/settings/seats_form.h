#pragma once

#include "model/core/seat.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace tf {

class CharacterCard;
struct Game;
class PlayerEditor;

/// A name, a colour and a player for each seat.
class SeatsForm : public QWidget
{
    Q_OBJECT

public:
    SeatsForm(const Game &game, const QList<Seat> &seats);

    /// Follows the rules' number of seats. Seats that go and come back keep their entries.
    void setDefaultNames(const QStringList &names);
    Expected<QList<Seat>> seats() const;

signals:
    void changed();

private:
    struct Row
    {
        QWidget *card = nullptr;
        QLineEdit *name = nullptr;
        QComboBox *color = nullptr;
        PlayerEditor *player = nullptr;
        CharacterCard *character = nullptr;
        int lastColor = 0;
    };

    void addRow(const Seat &seat);
    void showCharacter(int row);
    SeatColor unusedColor() const;
    void keepColorsApart(int changedRow);

    const Game &m_game;
    QVBoxLayout *m_layout;
    QList<Row> m_rows;
    int m_count = 0;
};

} // namespace tf
