#include "views/settings/option_editor.h"

#include "views/settings/list_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QWidgetAction>

namespace tf {
namespace {

using OnChange = std::function<void()>;

template <class SpinBox>
OptionEditor numberEditor(const Option &option, const OnChange &onChange)
{
    auto *box = new SpinBox;
    using Number = decltype(box->value());
    box->setRange(Number(option.minimum), Number(option.maximum));
    if constexpr (std::floating_point<Number>)
        box->setSingleStep(0.05);
    // The box rounds what it shows, so the value is kept apart until the user changes it.
    auto exact = std::make_shared<double>(option.minimum);
    QObject::connect(box, &SpinBox::valueChanged, box, [exact, onChange](Number number) {
        *exact = number;
        onChange();
    });
    return {box, [exact] { return *exact; },
            [box, exact](const QJsonValue &value) {
                box->setValue(Number(value.toDouble()));
                *exact = value.toDouble();
            }};
}

OptionEditor flagEditor(const OnChange &onChange)
{
    auto *box = new QCheckBox;
    QObject::connect(box, &QCheckBox::toggled, box, onChange);
    return {box, [box] { return box->isChecked(); },
            [box](const QJsonValue &value) { box->setChecked(value.toBool()); }};
}

OptionEditor choiceEditor(const Option &option, const OnChange &onChange)
{
    auto *box = new QComboBox;
    for (const Option::Choice &choice : option.choices)
        box->addItem(choice.label, choice.id);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, onChange);
    return {
        box, [box] { return box->currentData().toString(); },
        [box](const QJsonValue &value) { box->setCurrentIndex(box->findData(value.toString())); }};
}

/// A list of tick boxes in a menu, which stays open while they are ticked.
OptionEditor choiceListEditor(const Option &option, const OnChange &onChange)
{
    auto *list = new QListWidget;
    list->setAccessibleName(option.label);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedSize(QSize(24, 20) * list->fontMetrics().height());
    for (const Option::Choice &choice : option.choices) {
        auto *item =
            new QListWidgetItem(QListWidget::tr("%1: %2").arg(choice.label, choice.help), list);
        item->setData(Qt::UserRole, choice.id);
        item->setCheckState(Qt::Unchecked);
    }
    list->sortItems();

    auto *button = new QPushButton(QPushButton::tr("None"));
    button->setAutoDefault(false);
    auto *menu = new QMenu(button);
    auto *action = new QWidgetAction(menu);
    action->setDefaultWidget(list);
    menu->addAction(action);
    button->setMenu(menu);
    QObject::connect(
        menu, &QMenu::aboutToShow, list, [list] { list->setFocus(); }, Qt::QueuedConnection);

    const auto value = [list, option] {
        QJsonArray ids;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                ids << list->item(row)->data(Qt::UserRole).toString();
        }
        return option.check(ids)->toArray();
    };
    QObject::connect(list, &QListWidget::itemChanged, button, [button, value, onChange] {
        const qsizetype count = value().size();
        button->setText(count == 0 ? QPushButton::tr("None")
                                   : QPushButton::tr("%1 chosen").arg(count));
        onChange();
    });
    return {button, value, [list](const QJsonValue &ids) {
                for (int row = 0; row < list->count(); ++row) {
                    QListWidgetItem &item = *list->item(row);
                    const bool isChosen =
                        ids.toArray().contains(item.data(Qt::UserRole).toString());
                    item.setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
                }
            }};
}

OptionEditor listEditor(const Option &option, const OnChange &onChange)
{
    auto *list = new ListEditor(option);
    QObject::connect(list, &ListEditor::changed, list, onChange);
    return {list, [list] { return list->value(); },
            [list](const QJsonValue &value) { list->setValue(value.toArray()); }};
}

} // namespace

OptionEditor OptionEditor::create(const Option &option, const OnChange &onChange)
{
    switch (option.type) {
    case Option::Type::Integer:
        return numberEditor<QSpinBox>(option, onChange);
    case Option::Type::Real:
        return numberEditor<QDoubleSpinBox>(option, onChange);
    case Option::Type::Flag:
        return flagEditor(onChange);
    case Option::Type::Choice:
        return choiceEditor(option, onChange);
    case Option::Type::ChoiceList:
        return choiceListEditor(option, onChange);
    case Option::Type::IntegerList:
        break;
    }
    return listEditor(option, onChange);
}

} // namespace tf
