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

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *createTurnControls();
    QWidget *createOrderControls();
    QPushButton *addButton(QBoxLayout &row, const QString &text, const QString &tip,
                           const std::function<void()> &handler);
    void refresh();
    void showOrder(const Draft &order);

    const Models &m_models;
    Input &m_input;
    QString m_warning; ///< The last one spoken.
    QLabel *m_summary;
    QStackedLayout *m_controls;
    QSlider *m_slider;
    QSpinBox *m_ships;
    QSpinBox *m_reserve;
    QPushButton *m_enough = nullptr;
    QPushButton *m_withdraw = nullptr;
    QPushButton *m_send = nullptr;
};

} // namespace tf::betelgeuse
