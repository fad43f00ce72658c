#include "views/settings/list_editor.h"

#include "views/style/widgets.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QPushButton>
#include <QSpinBox>

namespace tf {
namespace {

constexpr int boxesInARow = 4;

} // namespace

ListEditor::ListEditor(Option option)
    : m_option(std::move(option)), m_grid(new QGridLayout), m_add(new QPushButton(tr("Add"))),
      m_remove(new QPushButton(tr("Remove Last")))
{
    m_grid->setSpacing(4);
    for (int column = 0; column < boxesInARow; ++column)
        m_grid->setColumnStretch(column, 1);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_grid, 1, 0, 1, 2);
    // Above the boxes, so that they stay under the pointer as the list grows.
    layout->addWidget(m_add, 0, 0);
    layout->addWidget(m_remove, 0, 1);
    m_add->setAutoDefault(false);
    m_remove->setAutoDefault(false);
    connect(m_add, &QPushButton::clicked, this, [this] {
        append(m_boxes.last()->value());
        refresh();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        delete m_boxes.takeLast();
        refresh();
    });
}

QJsonArray ListEditor::value() const
{
    QJsonArray numbers;
    for (const QSpinBox *box : m_boxes)
        numbers << box->value();
    return numbers;
}

void ListEditor::setValue(const QJsonArray &numbers)
{
    qDeleteAll(std::exchange(m_boxes, {}));
    for (const auto &number : numbers)
        append(number.toInt());
    refresh();
}

void ListEditor::append(int number)
{
    const int index = int(m_boxes.size());
    auto *box = new QSpinBox;
    box->setRange(int(m_option.minimum), int(m_option.maximum));
    box->setValue(number);
    ignoreIdleWheel(*box);
    box->setAccessibleName(QString("%1 %2").arg(m_option.label).arg(index + 1));
    box->setMinimumWidth(fontMetrics().height() * 3);
    connect(box, &QSpinBox::valueChanged, this, &ListEditor::changed);
    m_grid->addWidget(box, index / boxesInARow, index % boxesInARow);
    setTabOrder(m_boxes.isEmpty() ? static_cast<QWidget *>(m_remove) : m_boxes.last(), box);
    m_boxes << box;
}

void ListEditor::refresh()
{
    m_add->setEnabled(m_boxes.size() < m_option.maximumCount);
    m_add->setToolTip(m_add->isEnabled() ? QString() : tr("The list is as long as it can be."));
    m_remove->setEnabled(m_boxes.size() > 1);
    m_remove->setToolTip(m_remove->isEnabled() ? QString() : tr("The list cannot be empty."));
    emit changed();
}

} // namespace tf
