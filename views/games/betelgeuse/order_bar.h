#pragma once

#include "controllers/input/betelgeuse/input.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;
class QStackedLayout;

namespace tf::betelgeuse {

/// Under the map: sizes the order being prepared and shows its outlook, or else ends the turn.
class OrderBar : public QFrame
{
    Q_OBJECT

public:
    OrderBar(const Models &models, Input &input);

private:
    QWidget *createTurnControls();
    QWidget *createOrderControls();
    QPushButton *addButton(QBoxLayout &row, const QString &text, const QString &tip,
                           const std::function<void()> &handler);
    void refresh();

    const Models &m_models;
    Input &m_input;
    QLabel *m_summary;
    QStackedLayout *m_controls;
    QSlider *m_slider;
    QSpinBox *m_ships;
    QPushButton *m_withdraw = nullptr;
    QPushButton *m_send = nullptr;
};

} // namespace tf::betelgeuse
