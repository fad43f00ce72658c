#include "views/settings/preset_bar.h"

#include "model/base/text.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QInputDialog>

#include <QPushButton>

namespace tf {

PresetBar::PresetBar(const Game &game)
    : m_game(game), m_store(game), m_box(new QComboBox),
      m_save(new QPushButton(tr("Save as Preset…"))), m_delete(new QPushButton(tr("Delete")))
{
    m_box->setObjectName("preset");
    m_box->setAccessibleName(tr("Preset"));
    m_box->setPlaceholderText(tr("Custom"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_box, 1);
    for (QPushButton *button : {m_save, m_delete}) {
        button->setAutoDefault(false);
        layout->addWidget(button);
    }
    connect(m_box, &QComboBox::activated, this, &PresetBar::pick);
    connect(m_save, &QPushButton::clicked, this, &PresetBar::askToSave);
    connect(m_delete, &QPushButton::clicked, this, &PresetBar::deleteCurrent);
    reload();
}

void PresetBar::follow(const std::optional<RuleSet> &rules)
{
    m_rules = rules;
    const auto matches = [&](int index) {
        return index >= 0 && m_entries[index].rules && *m_entries[index].rules == rules;
    };
    // Two presets may have the same rules: the one picked stays.
    int index = m_box->currentIndex();
    for (int candidate = 0; !matches(index) && candidate <= m_entries.size(); ++candidate)
        index = candidate < m_entries.size() ? candidate : -1;
    m_box->setCurrentIndex(index);

    const bool isOwn = index >= 0 && !m_entries[index].ownName.isEmpty();
    m_delete->setEnabled(isOwn);
    m_delete->setToolTip(isOwn ? QString() : tr("Only your own presets can be deleted."));
    m_save->setEnabled(rules.has_value());
    m_save->setToolTip(rules ? QString() : tr("Resolve the conflict first."));
}

void PresetBar::saveAs(const QString &name)
{
    if (const Status saved = m_store.save(name, *m_rules); !saved) {
        emit failed(saved.error().message);
        return;
    }
    reload();
    m_box->setCurrentIndex(m_box->findText(m_store.savedAs(name).value_or(name)));
    follow(m_rules);
}

void PresetBar::reload()
{
    m_box->clear();
    m_entries.clear();
    for (const Preset &preset : m_game.schema.presets) {
        m_box->addItem(preset.label);
        m_entries << Entry{{}, preset.help, preset.rules};
    }
    for (const QString &name : m_store.names()) {
        m_box->addItem(name);
        Warnings warnings;
        const auto rules = m_store.load(name, &warnings);
        m_entries << Entry{name, tr("One of your own presets."), rules, warnings};
    }
}

void PresetBar::pick(int index)
{
    const Entry entry = m_entries[index];
    if (!entry.rules) {
        follow(m_rules);
        emit failed(entry.rules.error().message);
        return;
    }
    emit picked(*entry.rules);
    emit helpWanted(entry.help);
    if (!entry.warnings.isEmpty())
        emit failed(entry.warnings.join("; "));
}

void PresetBar::askToSave()
{
    bool isAccepted = false;
    const QString name = QInputDialog::getText(this, tr("Save as Preset"), tr("Name these rules:"),
                                               QLineEdit::Normal, {}, &isAccepted)
                             .simplified();
    const auto saved = m_store.savedAs(name);
    if (isAccepted
        && (!saved
            || confirms(*this, tr("Presets"), tr("Replace the preset %1?").arg(quoted(*saved)))))
        saveAs(name);
}

void PresetBar::deleteCurrent()
{
    const QString name = m_entries[m_box->currentIndex()].ownName;
    if (!confirms(*this, tr("Presets"), tr("Delete the preset %1?").arg(quoted(name))))
        return;
    const Status removed = m_store.remove(name);
    reload();
    follow(m_rules);
    if (!removed)
        emit failed(removed.error().message);
}

} // namespace tf
