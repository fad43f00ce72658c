#pragma once

#include "model/storage/preset_store.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace tf {

/// Picks a preset of the game's or the user's, and saves and deletes the user's.
class PresetBar : public QWidget
{
    Q_OBJECT

public:
    explicit PresetBar(const Game &game);

    /// Names the preset that has these rules, or "Custom". With no rules, saving is disabled.
    void follow(const std::optional<RuleSet> &rules);
    /// Saves the rules that it follows.
    void saveAs(const QString &name);

signals:
    void picked(const tf::RuleSet &rules);
    void helpWanted(const QString &help);
    void failed(const QString &message);

private:
    struct Entry
    {
        QString ownName; ///< Empty for a built-in preset.
        QString help;
        Expected<RuleSet> rules;
        Warnings warnings;
    };

    void reload();
    void pick(int index);
    void askToSave();
    void deleteCurrent();

    const Game &m_game;
    PresetStore m_store;
    QList<Entry> m_entries;
    std::optional<RuleSet> m_rules;
    QComboBox *m_box;
    QPushButton *m_save;
    QPushButton *m_delete;
};

} // namespace tf
