#pragma once

#include "model/base/spelling.h"
#include "model/core/game.h"

#include <QDir>

namespace tf {

/// The user's own named rules for one game. Each is a save file with no actions.
class PresetStore
{
public:
    explicit PresetStore(const Game &game);

    QStringList names() const;
    /// The saved name that this one means. Case does not tell two apart, as it does not on Windows.
    std::optional<QString> savedAs(const QString &name) const;
    Expected<RuleSet> load(const QString &name, Warnings *warnings = nullptr) const;
    /// A preset of the game's or, failing that, of the user's.
    Expected<RuleSet> find(const QString &name, Warnings *warnings = nullptr) const;
    /// The same or, failing that, the rules of the file at this path: a save, a position, or an
    /// object of options.
    Expected<RuleSet> findOrOpen(const QString &nameOrPath, Warnings *warnings = nullptr) const;
    Status save(const QString &name, const RuleSet &rules) const;
    Status remove(const QString &name) const;

private:
    QString pathOf(const QString &name) const;

    const Game &m_game;
    QDir m_folder;
};

} // namespace tf
