#include "views/editor/number_box.h"

#include <QLineEdit>

#include <utility>

namespace tf {

NumberBox::NumberBox()
{
    connect(this, &QSpinBox::valueChanged, this, &NumberBox::entered);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this](const QString &text) {
        bool isNumber = false;
        const qint64 number = locale().toLongLong(text, &isNumber);
        const bool isBeyond = isNumber && (number < minimum() || number > maximum());
        m_typed = isBeyond ? std::optional(number) : std::nullopt;
    });
    connect(this, &QSpinBox::editingFinished, this, &NumberBox::reportTyped);
}

void NumberBox::stepBy(int steps)
{
    m_typed.reset();
    if (value() == (steps < 0 ? minimum() : maximum()))
        emit entered(qint64{value()} + steps);
    else
        QSpinBox::stepBy(steps);
}

QValidator::State NumberBox::validate(QString &text, int &position) const
{
    const QValidator::State state = QSpinBox::validate(text, position);
    bool isNumber = false;
    locale().toLongLong(text, &isNumber);
    return state == QValidator::Invalid && isNumber ? QValidator::Intermediate : state;
}

void NumberBox::reportTyped()
{
    if (const auto typed = std::exchange(m_typed, std::nullopt))
        emit entered(*typed);
}

} // namespace tf
