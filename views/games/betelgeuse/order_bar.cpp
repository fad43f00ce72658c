#include "views/games/betelgeuse/order_bar.h"

#include "controllers/input/betelgeuse/guidance.h"
#include "model/base/text.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QStackedLayout>

namespace tf::betelgeuse {

OrderBar::OrderBar(const Models &models, Input &input)
    : m_models(models), m_input(input), m_summary(plainLabel()), m_controls(new QStackedLayout),
      m_slider(new QSlider(Qt::Horizontal)), m_ships(new QSpinBox), m_reserve(new QSpinBox)
{
    setObjectName("panel");
    setAccessibleName(tr("Orders"));
    m_summary->setObjectName("outlook");
    m_summary->setWordWrap(true);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_summary->setFixedHeight(2 * fontMetrics().height() + 2);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 12, Theme::space);
    layout->setSpacing(4);
    layout->addWidget(m_summary);
    layout->addLayout(m_controls);
    // Only now, as a stack with no parent would open its first page as a window.
    m_controls->addWidget(createTurnControls());
    m_controls->addWidget(createOrderControls());
    connect(&input, &Input::changed, this, &OrderBar::refresh);
}

/// Enter in the reserve's box is meant for Always, and not for Send.
void OrderBar::keyPressEvent(QKeyEvent *event)
{
    if (m_reserve->hasFocus() && isConfirmKey(event->key()))
        m_input.sendAlways();
    else
        event->ignore();
}

void OrderBar::resizeEvent(QResizeEvent *)
{
    const bool isWide = width() > 44 * fontMetrics().height();
    m_enough->setText(isWide ? m_enough->accessibleName() : tr("Enough"));
    m_slider->setVisible(isWide);
}

QWidget *OrderBar::createTurnControls()
{
    auto *controls = new QWidget;
    auto *row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    // On the left, so that a doubled click on Send or Cancel cannot land on them.
    QPushButton *end =
        addButton(*row, tr("End Turn"), tr("Ctrl+Enter"), [this] { m_input.endTurn(); });
    end->setShortcut(tr("Ctrl+Return"));
    end->setProperty("primary", true);
    addButton(*row, tr("Skip to Next Event"),
              tr("End turns until something happens. Reinforcements do not count (Shift+Enter)"),
              [this] { m_input.skipToNextEvent(); })
        ->setShortcut(tr("Shift+Return"));
    m_withdraw = addButton(*row, {}, {}, [this] { m_input.withdraw(); });
    row->addStretch();
    return controls;
}

QWidget *OrderBar::createOrderControls()
{
    auto *controls = new QWidget;
    auto *row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->setSpacing(4);
    controls->setProperty("compact", true);
    // The window may be narrower than this row at its widest, which then makes do with less.
    controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_slider->setAccessibleName(tr("Ships"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_ships->setAccessibleName(tr("Ships"));
    m_ships->setFixedWidth(fontMetrics().height() * 4);
    row->addWidget(m_slider, 1);
    row->addWidget(m_ships);
    connect(m_slider, &QSlider::valueChanged, &m_input, &Input::setOrderShips);
    connect(m_ships, &QSpinBox::valueChanged, &m_input, &Input::setOrderShips);

    addButton(*row, tr("Half"), {}, [this] { m_input.setOrderShips(m_ships->maximum() / 2); });
    addButton(*row, tr("All"), {}, [this] { m_input.setOrderShips(m_ships->maximum()); });
    m_enough = addButton(*row, tr("Enough"), {},
                         [this] { m_input.setOrderShips(m_input.order()->enough().value_or(0)); });
    m_enough->setAccessibleName(tr("Enough for %1").arg(percentText(Draft::goodChance)));
    addButton(*row, tr("Always"),
              tr("Send this star's ships every turn, except those that you choose to keep"),
              [this] { m_input.sendAlways(); });
    m_reserve->setObjectName("reserve");
    m_reserve->setAccessibleName(tr("Ships that a standing order keeps"));
    m_reserve->setToolTip(m_reserve->accessibleName());
    m_reserve->setPrefix(tr("keep "));
    m_reserve->setMaximum(largestReserve);
    m_reserve->setFixedWidth(fontMetrics().horizontalAdvance(m_reserve->prefix() + "00") + 38);
    connect(m_reserve, &QSpinBox::valueChanged, &m_input, &Input::setOrderReserve);
    row->addWidget(m_reserve);
    row->addStretch();
    addButton(*row, tr("Cancel"), tr("Esc"), [this] { m_input.cancel(); });
    m_send = addButton(*row, tr("Send"), {}, [this] { m_input.send(); });
    m_send->setProperty("primary", true);
    return controls;
}

QPushButton *OrderBar::addButton(QBoxLayout &row, const QString &text, const QString &tip,
                                 const std::function<void()> &handler)
{
    auto *button = new QPushButton(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, handler);
    row.addWidget(button);
    return button;
}

void OrderBar::refresh()
{
    const auto &order = m_input.order();
    const QString summary = m_input.summary();
    if (order && m_summary->text() != summary)
        announce(*this, summary);
    m_summary->setText(summary);
    // The status line shows it too, but speaks only of whose turn it is.
    const QString warning = m_models.mayOrder() ? threatWarning(m_models) : QString();
    if (std::exchange(m_warning, warning) != warning && !warning.isEmpty())
        announce(*this, warning);
    m_controls->setCurrentIndex(order ? 1 : 0);
    m_controls->widget(0)->setEnabled(m_models.mayOrder());
    m_withdraw->setVisible(m_input.canWithdraw());
    m_withdraw->setText(m_input.selectedFleet() ? tr("Withdraw Fleet") : tr("End Standing Order"));
    if (order)
        showOrder(*order);
}

void OrderBar::showOrder(const Draft &order)
{
    const int garrison = order.available();
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietShips(m_ships);
    const QSignalBlocker quietReserve(m_reserve);
    m_slider->setRange(std::min(1, garrison), garrison);
    m_slider->setValue(order.ships());
    m_ships->setRange(m_slider->minimum(), garrison);
    // Setting the same value would still disturb what is being typed there.
    if (m_ships->value() != order.ships())
        m_ships->setValue(order.ships());
    if (m_reserve->value() != order.reserve())
        m_reserve->setValue(order.reserve());

    const QString chance = percentText(Draft::goodChance);
    m_enough->setEnabled(order.enough().has_value());
    if (order.enough())
        m_enough->setToolTip(tr("The fewest ships with a chance of %1").arg(chance));
    else if (!order.outlook() || order.outlook()->chance)
        m_enough->setToolTip(tr("Even with all your ships, the chance is below %1.").arg(chance));
    else
        m_enough->setToolTip(tr("There are no odds to go by."));
    m_send->setEnabled(garrison > 0);
    m_send->setToolTip(garrison > 0 ? tr("Enter") : tr("There are no ships to send."));
}

} // namespace tf::betelgeuse
