#include "views/games/betelgeuse/order_bar.h"

#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QStackedLayout>

namespace tf::betelgeuse {

OrderBar::OrderBar(const Models &models, Input &input)
    : m_models(models), m_input(input), m_summary(plainLabel()), m_controls(new QStackedLayout),
      m_slider(new QSlider(Qt::Horizontal)), m_ships(new QSpinBox)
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
              tr("End turns until something that you can see happens (Shift+Enter)"),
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
    m_slider->setAccessibleName(tr("Ships"));
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_ships->setAccessibleName(tr("Ships"));
    m_ships->setMinimumWidth(fontMetrics().height() * 4);
    row->addWidget(m_slider, 1);
    row->addWidget(m_ships);
    connect(m_slider, &QSlider::valueChanged, &m_input, &Input::setOrderShips);
    connect(m_ships, &QSpinBox::valueChanged, &m_input, &Input::setOrderShips);

    addButton(*row, tr("Half"), {}, [this] { m_input.setOrderShips(m_ships->maximum() / 2); });
    addButton(*row, tr("All"), {}, [this] { m_input.setOrderShips(m_ships->maximum()); });
    addButton(*row, tr("Always"),
              tr("A standing order: send all this star's ships there at the end of every turn"),
              [this] { m_input.sendAlways(); });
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
    m_controls->setCurrentIndex(order ? 1 : 0);
    m_controls->widget(0)->setEnabled(m_models.mayOrder());
    m_withdraw->setVisible(m_input.canWithdraw());
    m_withdraw->setText(m_input.selectedFleet() ? tr("Withdraw Fleet") : tr("End Standing Order"));
    if (!order)
        return;

    const int garrison = m_models.stars.at(order->from).garrison.value;
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_ships);
    m_slider->setRange(std::min(1, garrison), garrison);
    m_slider->setValue(order->ships);
    m_ships->setRange(m_slider->minimum(), garrison);
    if (m_ships->value() != order->ships)
        m_ships->setValue(order->ships);
    m_send->setEnabled(garrison > 0);
    m_send->setToolTip(garrison > 0 ? tr("Enter") : tr("The star has no ships."));
}

} // namespace tf::betelgeuse
