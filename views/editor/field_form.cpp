#include "views/editor/field_form.h"

#include "views/editor/number_box.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace tf {

FieldForm::FieldForm(const RowModel<Editor::Field> &fields, Editor &editor, int rows)
    : m_fields(fields), m_editor(editor), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(Theme::space);
    m_grid->setVerticalSpacing(2);
    m_grid->setAlignment(Qt::AlignTop);
    for (const int column : {0, 1})
        m_grid->setColumnStretch(column, 1);
    setMinimumHeight(rows * (2 * fontMetrics().height() + 2 * Theme::space));
    addPlaceholder();
    connect(&editor, &Editor::changed, this, &FieldForm::follow);
    follow();
}

/// A control stays for as long as its field does, since the user may be typing in it.
void FieldForm::follow()
{
    const auto isAlike = [](const Editor::Field &one, const Editor::Field &other) {
        return one.id == other.id && one.choices == other.choices;
    };
    if (!std::ranges::equal(m_shown, m_fields.rows(), isAlike)) {
        while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
        m_controls.clear();
        if (m_fields.rowCount() == 0)
            addPlaceholder();
        for (int index = 0; const Editor::Field &field : m_fields.rows()) {
            m_controls << createControl(field);
            m_grid->addWidget(plainLabel(field.label, "muted"), index / 2 * 2, index % 2);
            m_grid->addWidget(m_controls.last(), index / 2 * 2 + 1, index % 2);
            ++index;
        }
    }
    m_shown = m_fields.rows();
    for (int index = 0; index < m_shown.size(); ++index) {
        const QSignalBlocker quiet(m_controls[index]);
        if (auto *choice = qobject_cast<QComboBox *>(m_controls[index])) {
            choice->setCurrentIndex(m_shown[index].value);
        } else if (auto *number = qobject_cast<QSpinBox *>(m_controls[index])) {
            if (number->minimum() != m_shown[index].minimum
                || number->maximum() != m_shown[index].maximum)
                number->setRange(m_shown[index].minimum, m_shown[index].maximum);
            if (number->value() != m_shown[index].value)
                number->setValue(m_shown[index].value);
        }
    }
}

void FieldForm::addPlaceholder()
{
    QLabel *label = plainLabel(tr("The figures of what you select appear here."), "muted");
    label->setWordWrap(true);
    m_grid->addWidget(label, 0, 0, 1, 2);
}

QWidget *FieldForm::createControl(const Editor::Field &field)
{
    QWidget *control = nullptr;
    if (field.choices.isEmpty()) {
        auto *number = new NumberBox;
        connect(number, &NumberBox::entered, this, [this, number](qint64 value) {
            if (const qsizetype index = m_controls.indexOf(number); index >= 0)
                m_editor.enterNumber(m_shown.value(index), value);
        });
        control = number;
    } else {
        auto *choice = new QComboBox;
        choice->addItems(field.choices);
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, id = field.id](int value) { m_editor.setField(id, value); });
        control = choice;
    }
    control->setObjectName(field.label);
    control->setAccessibleName(field.label);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreIdleWheel(*control);
    return control;
}

} // namespace tf
