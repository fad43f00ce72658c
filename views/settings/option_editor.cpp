#include "views/settings/option_editor.h"

#include "views/settings/list_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>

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
    for (const auto &[id, label] : option.choices)
        box->addItem(label, id);
    QObject::connect(box, &QComboBox::currentIndexChanged, box, onChange);
    return {
        box, [box] { return box->currentData().toString(); },
        [box](const QJsonValue &value) { box->setCurrentIndex(box->findData(value.toString())); }};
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
    case Option::Type::IntegerList:
        break;
    }
    return listEditor(option, onChange);
}

} // namespace tf
