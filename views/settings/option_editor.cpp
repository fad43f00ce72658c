#include "views/settings/option_editor.h"

#include "views/settings/list_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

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

OptionEditor choiceListEditor(const Option &option, const OnChange &onChange)
{
    auto *button = new QPushButton;
    auto *menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    const auto value = [menu] {
        QJsonArray ids;
        for (const QAction *action : menu->actions()) {
            if (action->isChecked())
                ids << action->data().toString();
        }
        return ids;
    };
    const auto showCount = [button, value] {
        const int count = int(value().size());
        button->setText(count == 0 ? QPushButton::tr("None")
                                   : QPushButton::tr("%1 chosen").arg(count));
    };
    for (const Option::Choice &choice : option.choices) {
        QAction *action = menu->addAction(choice.label);
        action->setCheckable(true);
        action->setData(choice.id);
        action->setToolTip(choice.help);
        QObject::connect(action, &QAction::toggled, button, showCount);
        QObject::connect(action, &QAction::toggled, button, onChange);
    }
    showCount();
    return {button, value, [menu](const QJsonValue &ids) {
                for (QAction *action : menu->actions())
                    action->setChecked(ids.toArray().contains(action->data().toString()));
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
