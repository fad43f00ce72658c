#include "views/settings/rules_form.h"

#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QGridLayout>

namespace tf {

RulesForm::RulesForm(const RuleSchema &schema)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Theme::space);
    QList<QWidget *> cards;
    int height = 0;
    for (const OptionGroup &group : schema.groups)
        cards << createGroup(group);

    for (const QWidget *card : cards)
        height += card->sizeHint().height();
    // Two columns, read one after the other, as even as that allows.
    const std::array columns{new QVBoxLayout, new QVBoxLayout};
    int filled = 0;
    for (QWidget *card : cards) {
        columns.at(2 * filled + card->sizeHint().height() <= height ? 0 : 1)->addWidget(card);
        filled += card->sizeHint().height();
    }
    for (QVBoxLayout *column : columns) {
        column->addStretch();
        layout->addLayout(column, 1);
    }
}

RuleSet RulesForm::rules() const
{
    QJsonObject values;
    for (auto editor = m_editors.begin(); editor != m_editors.end(); ++editor)
        values.insert(editor.key(), editor->value());
    return RuleSet(values);
}

void RulesForm::setRules(const RuleSet &rules)
{
    {
        const QSignalBlocker untilAllAreSet(this);
        for (auto editor = m_editors.cbegin(); editor != m_editors.cend(); ++editor)
            editor->setValue(rules.value(editor.key()));
    }
    emit edited();
}

void RulesForm::markConflict(const QStringList &keys)
{
    for (auto editor = m_editors.cbegin(); editor != m_editors.cend(); ++editor)
        setStyleProperty(*editor->widget, "conflict", keys.contains(editor.key()));
}

QWidget *RulesForm::createGroup(const OptionGroup &group)
{
    auto *card = new QFrame(this);
    card->setObjectName("card");
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(12, Theme::space, 12, Theme::space);
    grid->setVerticalSpacing(4);
    grid->addWidget(headingLabel(group.title), 0, 0, 1, group.columns.isEmpty() ? 2 : 1);
    grid->setColumnStretch(0, 1);
    if (group.columns.isEmpty())
        fillList(*grid, group);
    else
        fillTable(*grid, group);
    return card;
}

void RulesForm::fillTable(QGridLayout &grid, const OptionGroup &group)
{
    const int width = int(group.columns.size());
    for (int column = 0; column < width; ++column)
        grid.addWidget(plainLabel(group.columns[column], "muted"), 0, column + 1, Qt::AlignHCenter);
    for (int row = 0; row < group.rows.size(); ++row)
        grid.addWidget(plainLabel(group.rows[row]), row + 1, 0);
    for (int index = 0; index < group.options.size(); ++index) {
        QWidget *editor = createEditor(group.options[index]);
        editor->setFixedWidth(fontMetrics().height() * 7 / 2);
        grid.addWidget(editor, index / width + 1, index % width + 1);
    }
}

void RulesForm::fillList(QGridLayout &grid, const OptionGroup &group)
{
    for (const Option &option : group.options) {
        QWidget *editor = createEditor(option);
        QLabel *label = plainLabel(option.label);
        label->setAccessibleDescription(editor->accessibleDescription());
        const int row = grid.rowCount();
        grid.addWidget(label, row, 0);
        if (option.type == Option::Type::IntegerList) {
            grid.addWidget(editor, row + 1, 0, 1, 2);
            continue;
        }
        editor->setMinimumSize(fontMetrics().height() * 6, fontMetrics().height() + Theme::space);
        grid.addWidget(editor, row, 1);
    }
}

QWidget *RulesForm::createEditor(const Option &option)
{
    const OptionEditor editor = OptionEditor::create(option, [this] { emit edited(); });
    m_editors.insert(option.key, editor);
    const bool hasRange = option.type != Option::Type::Flag && option.choices.isEmpty();
    const QString help =
        hasRange ? tr("%1: %2 It takes %3.").arg(option.label, option.help, option.range())
                 : tr("%1: %2").arg(option.label, option.help);
    editor.widget->setObjectName(option.key);
    editor.widget->setAccessibleName(option.label);
    editor.widget->setAccessibleDescription(help);
    ignoreIdleWheel(*editor.widget);
    return editor.widget;
}

} // namespace tf
