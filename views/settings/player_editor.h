#pragma once

#include "model/core/seat.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace tf {

/// Chooses who plays a seat. For another program, it also takes the command.
class PlayerEditor : public QWidget
{
    Q_OBJECT

public:
    enum class Humans { Allowed, Barred };

    PlayerEditor(const QString &name, const Player &initial, Humans humans = Humans::Allowed);

    /// Puts another editor to the right of the choice.
    void addBeside(QWidget *widget);
    Expected<Player> player() const;

signals:
    void changed();

private:
    void browse();

    QComboBox *m_kind;
    QLineEdit *m_command;
    QGridLayout *m_grid;
};

} // namespace tf
